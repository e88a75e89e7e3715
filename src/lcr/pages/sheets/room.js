// The host's switches for the whole table.
import { useParty } from "../lib/party.js";
import { say, sayAround, sayCount } from "../lib/say.js";
import { html } from "../lib/ui.js";
import { Select, Switch } from "../parts/controls.js";
import { Abandon, EndTheNight } from "../parts/endings.js";
import { typed } from "../parts/invite.js";
import { Stake } from "./stake.js";

const TIMERS = [0, 5, 10, 20, 30, 60]; // seconds

/** @param {number} seconds */
const timerLabel = (seconds) =>
  seconds ? sayCount("After {n} second", "After {n} seconds", seconds) : say("Never");

export function Room() {
  const { table, you, links, send } = useParty();
  if (!you.host) return null;
  const timers = Object.fromEntries(TIMERS.map((seconds) => [seconds, timerLabel(seconds)]));
  const { address } = table.invite;
  const addresses = Object.fromEntries(you.host.addresses.map((url) => [url, typed(url)]));
  /** @param {"locked" | "real_dice" | "chances" | "hints"} name @param {string} label */
  const toggle = (name, label) => html`
    <${Switch} label=${label} on=${table[name]} onChange=${() => send({ do: "room", [name]: !table[name] })} />`;
  return html`
    <div>
      ${toggle("locked", say("Lock the room"))}
      ${toggle("real_dice", say("Everyone rolls real dice"))}
      ${toggle("chances", say("Show each seat’s chances"))}
      ${table.rules.kinds.includes("W") && toggle("hints", say("Offer hints for Wilds"))}
    </div>
    <${Select} label=${say("Roll for an idle player")} value=${`${table.timer}`} options=${timers}
      onChange=${(/** @type {string} */ timer) => send({ do: "room", timer: Number(timer) })} />
    <${Select} label=${say("Address in the QR code")} value=${address} options=${addresses}
      onChange=${(/** @type {string} */ address) => send({ do: "room", address })} />
    <p class="small">${sayAround("On a smart TV, open {address}", { address: html`<code>${typed(links.tv)}</code>` })}</p>
    <details>
      <summary>${say("Let someone else host this table")}</summary>
      <p class="small">${say("Whoever opens this link can host this table, so keep it off the big screen.")}</p>
      <img class="qr private" src=${you.host.qr} alt=${say("QR code for the link that hosts this table")} />
      <code>${links.host}</code>
    </details>
    <${Stake} />
    <div class="row wrap"><${Abandon} /><${EndTheNight} /></div>
    ${links.nights && html`<a class="button" href=${links.nights}>${say("Your tables")}</a>`}`;
}
