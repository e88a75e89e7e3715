import { useParty } from "../../lib/party.js";
import { money, number, say } from "../../lib/say.js";
import { classes, html } from "../../lib/ui.js";
import { Mascot } from "../pieces/mascot.js";
import { Name } from "../pieces/name.js";

/** All of them, or only these `rows`. @param {{rows?: Standing[]}} props */
export function Standings({ rows }) {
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
        ${(rows ?? table.standings).map(
          (row) => html`
            <tr key=${row.name} class=${classes({ you: row.name === you.name })}>
              <th scope="row"><span><${Mascot} look=${row.look} /><${Name} name=${row.name} /></span></th>
              <td>${number(row.games)}</td>
              <td>${number(row.wins)}</td>
              <td>${row.balance_value ? money(row.balance_value) : number(row.chips, { signDisplay: "exceptZero" })}</td>
            </tr>`,
        )}
      </tbody>
    </table>`;
}
