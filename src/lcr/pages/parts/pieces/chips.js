import { POT, useParty } from "../../lib/party.js";
import { number, say, sayCount } from "../../lib/say.js";
import { html, range } from "../../lib/ui.js";

const PILE = 36; // chips drawn in the pot, at most

/** A player's chips, drawn up to `most`. @param {{chips: number, most?: number}} props */
export const Chips = ({ chips, most = 4 }) =>
  chips
    ? html`
      <span class="chips" role="img" aria-label=${sayCount("{n} chip", "{n} chips", chips)}>
        ${range(Math.min(chips, most)).map(() => html`<i class="chip" />`)}<b key=${chips}>${number(chips)}</b>
      </span>`
    : html`<span class="chips none"><i class="chip" />${say("waiting")}</span>`;

/** @param {{chips: number}} props */
export function Pot({ chips }) {
  const { carried } = useParty().table;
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
      <p>${say("Pot")} <b key=${chips}>${number(chips)}</b></p>
      ${carried > 0 && html`<p class="carried">${sayCount("+{n} carried over", "+{n} carried over", carried)}</p>`}
    </div>`;
}
