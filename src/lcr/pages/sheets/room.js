// The host's switches for the whole table.
import { gameInPlay, useParty } from "../lib/party.js";
import { html } from "../lib/ui.js";
import { Confirm, Select, Switch } from "../parts/controls.js";
import { typed } from "../parts/invite.js";
import { words } from "../words.js";
import { Stake } from "./stake.js";

const TIMERS = Object.fromEntries(
  [0, 5, 10, 20, 30, 60].map((seconds) => [seconds, words.host.after(seconds)]),
);

export function Room() {
  const { table, you, newest, send, open } = useParty();
  if (!you.host) return null;
  const { host } = words;
  const { address } = table.invite;
  const addresses = Object.fromEntries(you.host.addresses.map((url) => [url, typed(url)]));
  /** @param {"locked" | "real_dice" | "chances" | "hints"} name @param {string} label */
  const toggle = (name, label) => html`
    <${Switch} label=${label} on=${table[name]} onChange=${() => send({ do: "room", [name]: !table[name] })} />`;
  /** @param {Command} command */
  const finish = async (command) => (await send(command)) && open(null);
  // Not `play`, which drops a tap while a roll is shown: among automatic seats, most of the time.
  const abandon = () => finish({ do: "abandon", version: newest.table.version });
  return html`
    <div>
      ${toggle("locked", host.locked)}
      ${toggle("real_dice", host.realDice)}
      ${toggle("chances", host.chances)}
      ${table.rules.kinds.includes("W") && toggle("hints", host.hints)}
    </div>
    <${Select} label=${host.timer} value=${`${table.timer}`} options=${TIMERS}
      onChange=${(/** @type {string} */ timer) => send({ do: "room", timer: Number(timer) })} />
    <${Select} label=${host.address} value=${address} options=${addresses}
      onChange=${(/** @type {string} */ address) => send({ do: "room", address })} />
    <p class="small">${words.invite.tv} <code>${typed(address)}/tv/${table.code}</code></p>
    <details>
      <summary>${host.link}</summary>
      <p class="small">${host.linkWarning}</p>
      <code>${address}/host/${table.code}#${you.host.key}</code>
    </details>
    <${Stake} />
    ${
      gameInPlay(table) &&
      html`
      <${Confirm} label=${host.abandon} sure=${host.abandonSure} onSure=${abandon} />`
    }
    <${Confirm} label=${host.end} sure=${host.endSure} onSure=${() => finish({ do: "close" })} />
    ${you.host.owner && html`<a class="button" href="/host">${words.tables.title}</a>`}`;
}
