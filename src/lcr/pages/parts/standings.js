import { useParty } from "../lib/party.js";
import { classes, html } from "../lib/ui.js";
import { words } from "../words.js";
import { Mascot } from "./mascot.js";

export function Standings() {
  const { table, you } = useParty();
  const { player, games, wins, chips } = words.night;
  const headings = [player, games, wins, table.money ? words.money.balance : chips];
  return html`
    <table class="standings" aria-label=${words.night.standings}>
      <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
      <tbody>
        ${table.standings.map(
          (row) => html`
            <tr key=${row.name} class=${classes({ you: row.name === you.name })}>
              <th scope="row"><span><${Mascot} look=${row.look} /><bdi>${row.name}</bdi></span></th>
              <td>${row.games}</td>
              <td>${row.wins}</td>
              <td>${row.chips > 0 && !row.balance && "+"}${row.balance ?? row.chips}</td>
            </tr>`,
        )}
      </tbody>
    </table>`;
}
