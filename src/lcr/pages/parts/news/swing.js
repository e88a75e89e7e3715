// A chart of every seat's chance through a game. The winner's line is the thick one, and is named.

import { percent, say } from "../../lib/say.js";
import { html } from "../../lib/ui.js";
import { roughChance } from "../pieces/chance.js";
import { colourOf } from "../pieces/mascot.js";

const PLOT = { left: 40, top: 10, width: 350, height: 170 };

/** @param {{game: Game}} props */
export function Swing({ game: { swing, seats, winner, rolls } }) {
  if (!swing) return null;
  const x = (/** @type {number} */ roll) => PLOT.left + (PLOT.width * roll) / rolls;
  // A square root, or the small chances of a large table would all lie along the floor.
  const y = (/** @type {number} */ chance) => PLOT.top + PLOT.height * (1 - Math.sqrt(chance));
  /** @param {number} seat */
  const line = (seat) => html`
    <polyline class=${seat === winner ? "winner" : ""} stroke=${colourOf(seats[seat].look)}
      points=${swing.map(([roll, chances]) => `${x(roll)},${y(chances[seat])}`).join(" ")} />`;
  const lowest = (/** @type {number} */ seat) =>
    Math.min(...swing.map(([, chances]) => chances[seat]));
  return html`
    <figure class="swing">
      <svg viewBox="0 0 400 190" role="img" aria-label=${say("How the chances changed")}>
        ${[0, 0.05, 0.25, 0.5, 1].map(
          (chance) => html`
            <line x1=${x(0)} x2=${x(rolls)} y1=${y(chance)} y2=${y(chance)} />
            <text x=${x(0) - 6} y=${y(chance) + 4}>${percent(chance)}</text>`,
        )}
        ${seats.map((_, seat) => seat !== winner && line(seat))}
        ${
          winner !== null &&
          html`
          ${line(winner)}<text class="winner" x=${x(rolls) - 14} y=${y(1) + 18}>${seats[winner].name}</text>`
        }
      </svg>
      <figcaption>
        <b>${say("How the chances changed")}</b>
        ${winner !== null && say("{name}’s chance was as low as {chance}.", { name: seats[winner].name, chance: roughChance(lowest(winner)) })}
      </figcaption>
    </figure>`;
}
