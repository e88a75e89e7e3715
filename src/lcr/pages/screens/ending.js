// A night that is over: the final standings and, if there was a stake, who pays whom.
import { useParty } from "../lib/party.js";
import { money, say, sayAround } from "../lib/say.js";
import { classes, html } from "../lib/ui.js";
import { Logo } from "../parts/logo.js";
import { Mascot } from "../parts/mascot.js";
import { Menu } from "../parts/menu.js";
import { Standings } from "../parts/standings.js";

export function Ending() {
  const { table, links } = useParty();
  const [first, second] = table.standings;
  const isAhead = second && (first.wins !== second.wins || first.chips !== second.chips);
  const leader = isAhead ? first : null;
  return html`
    <div class="ending" style=${{ "--rows": table.standings.length }}>
      <header class="bar"><${Logo} /><${Menu} /></header>
      <main class="baize">
        <div class="result">
          ${leader && html`<div class="crowned"><${Mascot} look=${leader.look} /></div>`}
          <h2>${say("That’s the night!")}</h2>
          ${leader && html`<p>${say("{name} comes out on top", { name: leader.name })}</p>`}
        </div>
        <div class="columns">
          ${table.money && html`<${SettleUp} payments=${table.money.payments} />`}
          <section class="card"><h3>${say("Standings")}</h3><${Standings} /></section>
        </div>
        ${links.nights && html`<a class="button primary" href=${links.nights}>${say("Your tables")}</a>`}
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
      <h3>${say("Settle up")}</h3>
      <ul class="payments">
        ${payments.map(
          ({ from, to, amount_value }) => html`
            <li class=${classes({ you: you.name === from || you.name === to })}>
              <span>${sayAround("{payer} pays {payee}", { payer: person(from), payee: person(to) })}</span>
              <b>${money(amount_value)}</b>
            </li>`,
        )}
      </ul>
      <p class="small">${payments.length ? say("Pay each other however you like: this table holds no money.") : say("Nobody owes anything.")}</p>
    </section>`;
}
