import { useParty } from "../lib/party.js";
import { html } from "../lib/ui.js";
import { words } from "../words.js";

/** @param {Rules} rules */
export const nameOf = (rules) => words.rules.names[rules.name]?.[0] ?? rules.name;

/** What the next game will be, and what it waits for. */
export function Terms() {
  const { table, you } = useParty();
  const { money, length, needed } = table;
  const resting = table.seats.filter((seat) => seat.at_limit).map((seat) => seat.name);
  const short = table.game ? words.lobby.settle : words.lobby.needed(needed);
  const gist = [nameOf(table.rules), !needed && length && words.rules.about(length)];
  return html`
    <div class="terms">
      <p>
        ${(needed > 0 || !you.host) && html`<b>${needed ? short : words.lobby.ready}</b>`}
        <span>${gist.filter(Boolean).join(", ")}</span>
        ${money?.ante && html`<b>${words.money.ante(money.ante)}</b>`}
        ${table.carried > 0 && html`<b>${words.lobby.carried(table.carried)}</b>`}
      </p>
      ${resting.length > 0 && html`<p class="small">${words.money.atLimit(resting)} ${words.money.help}</p>`}
    </div>`;
}
