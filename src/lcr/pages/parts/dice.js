import { say, sayCount, series } from "../lib/say.js";
import { classes, html, range } from "../lib/ui.js";

// Where the pips of one to six go, on a grid of nine.
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

/** @param {string} face */
export const faceName = (face) =>
  ({ L: say("Left"), C: say("Center"), R: say("Right"), ".": say("Dot"), W: say("Wild") })[face] ??
  face;

/** A roll, for a screen reader. @param {string} faces */
export const spell = (faces) => series([...faces].map(faceName));

/** @param {{face: string}} props */
export const Face = ({ face }) => html`
  <span class="face" data-face=${face} aria-hidden="true">${face === "." ? "" : face}</span>`;

/** A face of an ordinary die. @param {{pips: number}} props */
export const Pips = ({ pips }) => html`
  <span class=${classes({ face: true, pips: pips <= 6 })} role="img" aria-label=${sayCount("{n} pip", "{n} pips", pips)}>
    ${pips > 6 ? pips : range(9).map((spot) => html`<i class=${classes({ pip: PIPS[pips - 1].includes(`${spot}`) })} />`)}
  </span>`;

/** The roll that is being shown, or else the last one. @param {{game: Game, roll: import("../lib/show.js").Roll | null}} props */
export function Dice({ game, roll }) {
  const faces = (roll ?? game.last)?.faces ?? "";
  const tumbling = roll && !roll.flying;
  const { deck, faces: die } = game.rules;
  // The sides that whirl past are only for show.
  const sides = tumbling && !deck ? range(5).map((side) => die[(side + 2) % die.length]) : [];
  return html`
    <div class=${classes({ dice: true, cards: deck, tumbling, unrolled: !faces })} data-place="tray"
      key=${roll?.number ?? game.rolls} role="img" aria-label=${spell(faces)} aria-hidden=${!faces}>
      ${[...(faces || "LCR".slice(0, game.dice))].map(
        (face) => html`
          <span class="die">${[face, ...sides].map((side) => html`<${Face} face=${side} />`)}</span>`,
      )}
    </div>`;
}
