import { useParty } from "../lib/party.js";
import { money, number, say } from "../lib/say.js";
import { classes, html } from "../lib/ui.js";
import { Mascot } from "./mascot.js";

export function Standings() {
  const { table, you } = useParty();
  const headings = [
    say("Player"),
    say("Games"),
    say("Wins"),
    table.money ? say("Balance") : say("Chips"),
  ];
  return html`
    <table class="standings" aria-label=${say("Standings")}>
      <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
      <tbody>
        ${table.standings.map(
          (row) => html`
            <tr key=${row.name} class=${classes({ you: row.name === you.name })}>
              <th scope="row"><span><${Mascot} look=${row.look} /><bdi>${row.name}</bdi></span></th>
              <td>${number(row.games)}</td>
              <td>${number(row.wins)}</td>
              <td>${row.balance_value ? money(row.balance_value) : number(row.chips, { signDisplay: "exceptZero" })}</td>
            </tr>`,
        )}
      </tbody>
    </table>`;
}
