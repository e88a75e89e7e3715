// A night that is over: the final standings and, if there was a stake, who pays whom.
import { useParty } from "../lib/party.js";
import { classes, html } from "../lib/ui.js";
import { Logo } from "../parts/logo.js";
import { Mascot } from "../parts/mascot.js";
import { Menu } from "../parts/menu.js";
import { Standings } from "../parts/standings.js";
import { words } from "../words.js";

export function Ending() {
  const { table, you } = useParty();
  const [first, second] = table.standings;
  const isAhead = second && (first.wins !== second.wins || first.chips !== second.chips);
  const leader = isAhead ? first : null;
  return html`
    <div class="ending" style=${{ "--rows": table.standings.length }}>
      <header class="bar"><${Logo} /><${Menu} /></header>
      <main class="baize">
        <div class="result">
          ${leader && html`<div class="crowned"><${Mascot} look=${leader.look} /></div>`}
          <h2>${words.night.over}</h2>
          ${leader && html`<p>${words.night.leader(leader.name)}</p>`}
        </div>
        <div class="columns">
          ${table.money && html`<${SettleUp} payments=${table.money.payments} />`}
          <section class="card"><h3>${words.night.standings}</h3><${Standings} /></section>
        </div>
        ${you.host?.owner && html`<a class="button primary" href="/host">${words.tables.title}</a>`}
      </main>
    </div>`;
}

/** @param {{payments: Money["payments"]}} props */
function SettleUp({ payments }) {
  const { table, you } = useParty();
  /** @param {string} name */
  const person = (name) => html`
    <span class="row">
      <${Mascot} look=${table.standings.find((row) => row.name === name)?.look ?? 0} /><bdi>${name}</bdi>
    </span>`;
  return html`
    <section class="card">
      <h3>${words.money.settle}</h3>
      <ul class="payments">
        ${payments.map(
          ({ from, to, amount }) => html`
            <li class=${classes({ you: you.name === from || you.name === to })}>
              <span>${person(from)} <span class="small">${words.money.pays}</span> ${person(to)}</span> <b>${amount}</b>
            </li>`,
        )}
      </ul>
      <p class="small">${payments.length ? words.money.yourselves : words.money.square}</p>
    </section>`;
}
