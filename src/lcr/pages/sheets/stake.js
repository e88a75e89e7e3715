// The optional stake. Until the adults have confirmed, nothing here mentions money.
import { useParty } from "../lib/party.js";
import { html, submitted, useState } from "../lib/ui.js";
import { Field, Switch } from "../parts/controls.js";
import { words } from "../words.js";

export function Stake() {
  const { table, send } = useParty();
  const { stake, limit, ante } = table.money ?? {};
  const [adults, setAdults] = useState(Boolean(stake));
  const text = words.money;
  const set = submitted(({ stake, limit }) =>
    send({ do: "stake", stake, limit: limit.trim() || null, adults }),
  );
  return html`
    <details>
      <summary>${text.door}</summary>
      <${Switch} label=${text.adults} on=${adults} onChange=${setAdults} />
      ${
        adults &&
        html`
        <form class="stack" key=${`${stake} ${limit}`} onSubmit=${set}>
          <${Field} label=${text.stake} name="stake" defaultValue=${stake ?? ""} placeholder=${text.stakeExample} required maxlength="40" />
          <${Field} label=${text.limit} name="limit" defaultValue=${limit ?? ""} maxlength="40" />
          ${ante && html`<p role="status"><b>${text.ante(ante)}</b></p>`}
          <div class="row wrap">
            <button class="primary">${text.set}</button>
            ${stake && html`<button type="button" onClick=${() => send({ do: "stake", stake: null })}>${text.drop}</button>`}
          </div>
          <p class="small">${table.game && words.host.nextGame} ${text.help}</p>
        </form>`
      }
    </details>`;
}
