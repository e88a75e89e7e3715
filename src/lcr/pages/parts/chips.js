import { POT } from "../lib/party.js";
import { html, range } from "../lib/ui.js";
import { words } from "../words.js";

const PILE = 36; // chips drawn in the pot, at most

/** A player's chips, drawn up to `most`. @param {{chips: number, most?: number}} props */
export const Chips = ({ chips, most = 4 }) =>
  chips
    ? html`
      <span class="chips" role="img" aria-label=${words.chips(chips)}>
        ${range(Math.min(chips, most)).map(() => html`<i class="chip" />`)}<b key=${chips}>${chips}</b>
      </span>`
    : html`<span class="chips none"><i class="chip" />${words.seat.waiting}</span>`;

/** @param {{chips: number}} props */
export function Pot({ chips }) {
  // A sunflower's spiral: the heap grows from underneath, so no chip has to move. It starts a
  // little way out, or the first chip would hide the second.
  const place = (/** @type {number} */ chip) => {
    const [reach, angle] = [6.1 * Math.sqrt(chip + 2), chip * 2.4];
    return {
      left: `${50 + reach * Math.cos(angle)}%`,
      top: `${50 + reach * Math.sin(angle)}%`,
      zIndex: PILE - chip,
      "--turn": `${angle}rad`,
    };
  };
  return html`
    <div class="pot">
      <div class="pile" data-place=${POT}>
        ${range(Math.min(chips, PILE)).map((chip) => html`<i class="chip" style=${place(chip)} />`)}
      </div>
      <p>${words.play.pot} <b key=${chips}>${chips}</b></p>
    </div>`;
}
