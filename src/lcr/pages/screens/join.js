// Taking a seat.
import { recall, remember } from "../lib/memory.js";
import { gameInPlay, useParty } from "../lib/party.js";
import { html, submitted } from "../lib/ui.js";
import { Field } from "../parts/controls.js";
import { Mascot } from "../parts/mascot.js";
import { words } from "../words.js";

/** @param {{onCancel?: () => void}} props */
export function Join({ onCancel }) {
  const { table, you, send } = useParty();
  /** @param {string} name */
  const join = async (name) => (await send({ do: "join", name })) && remember("name", name);
  const form = html`
      <form class="stack" onSubmit=${submitted(({ name }) => join(name))}>
        <${Field} label=${words.join.name} name="name" required maxlength="24" autofocus
          defaultValue=${you.name ?? recall("name") ?? ""} autocapitalize="words" enterkeyhint="go" />
        <button class="primary">${words.join.sit}</button>
      </form>`;
  return html`
    <div class="baize join">
      <p class="code">${table.code}</p>
      <h2>${words.join.title}</h2>
      ${table.seats
        .filter((seat) => seat.offered)
        .map(
          ({ name, look }) => html`
          <button type="button" class="primary" onClick=${() => join(name)}>
            <${Mascot} look=${look} />${words.join.claim(name)}
          </button>`,
        )}
      ${table.money?.ante && html`<p><b>${words.money.ante(table.money.ante)}</b></p>`}
      ${table.locked && !you.host ? html`<p>${words.join.locked}</p>` : form}
      ${gameInPlay(table) && !table.locked && html`<p>${words.join.late}</p>`}
      ${onCancel && html`<button type="button" onClick=${onCancel}>${words.cancel}</button>`}
    </div>`;
}
