// Each seat's chance under the boxed rules, from the table that ships with lcr.
import { number, percent, prose, say, sayCount } from "../lib/say.js";
import { classes, html, useState } from "../lib/ui.js";

/** @param {{rows: import("./facts.js").SeatOdds[]}} props */
export function SeatOdds({ rows }) {
  const [{ players, win, method, error, median_rolls: rolls }, setRow] = useState(rows[1]);
  const [most, least] = [Math.max(...win), Math.min(...win)];
  const blanks = {
    best: win.indexOf(most) + 1,
    worst: win.indexOf(least) + 1,
    most: percent(most, 2),
    least: percent(least, 2),
  };
  const within = { error: number(100 * error, { maximumSignificantDigits: 1 }) };

  /** @param {number} chance @param {number} at */
  const bar = (chance, at) => html`
    <tr class=${classes({ best: chance === most })}>
      <th scope="row">${say("Seat {seat}", { seat: at + 1 })}</th>
      <td aria-hidden="true"><i style=${{ width: `${(100 * chance) / most}%` }} /></td>
      <td>${percent(chance, 2)}</td>
    </tr>`;

  return html`
    <p>${say("A little. Rolling first is a small disadvantage, so take turns to start.")}</p>
    <h3 id="sizes">${say("How many are playing?")}</h3>
    <div class="sizes" role="group" aria-labelledby="sizes">
      ${rows.map(
        (row) => html`
        <button type="button" class=${classes({ primary: row.players === players })} aria-pressed=${row.players === players}
          onClick=${() => setRow(row)}>${number(row.players)}</button>`,
      )}
    </div>
    <p role="status"><b>${say("Seat {best} is best, and wins {most} of games. Seat {worst} is worst, and wins {least}.", blanks)}</b></p>
    <table class="seat-odds" style=${{ "--fair": `${100 / players / most}%` }}>
      <caption class="small">${say("Seat 1 rolls first, and seat 2 is on their left. The line marks a fair share.")}</caption>
      <tbody>${win.map(bar)}</tbody>
    </table>
    <p>${sayCount("A typical game takes {n} roll.", "A typical game takes {n} rolls.", rolls)}</p>
    <h3>${say("How this was worked out")}</h3>
    <p class="small">
      ${prose(
        say("These are the classic rules: three chips each, and the last player with chips wins."),
        method === "exact"
          ? say(
              "No games were simulated. The chance of every layout of the chips was followed, turn by turn, so each figure is right to within {error} of a percentage point before rounding.",
              within,
            )
          : say(
              "No games were simulated. The chance of every layout of the chips was followed, turn by turn, in a compressed form. The error is estimated at {error} of a percentage point before rounding.",
              within,
            ),
      )}
    </p>`;
}
