import { POT } from "../lib/party.js";
import { FLIGHT } from "../lib/show.js";
import { html, range, useLayoutEffect, useRef } from "../lib/ui.js";
import { words } from "../words.js";

const PILE = 36; // chips drawn in the pot, at most
const FLOCK = 8; // chips drawn for one transfer, at most
const STAGGER = 0.25; // of the flight, between the first chip's start and the last's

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
  // A sunflower's spiral: the heap grows from underneath, so no chip has to move.
  const place = (/** @type {number} */ chip) => {
    const [reach, angle] = [6.1 * Math.sqrt(chip), chip * 2.4];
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

/**
 * Chips in the air, between the elements marked `data-place`. A seat that is not on this screen
 * is stood in for by the dice.
 * @param {{transfers: Transfer[]}} props
 */
export function Flights({ transfers }) {
  const sky = useRef(/** @type {HTMLElement | null} */ (null));
  const flights = transfers.flatMap((transfer) =>
    range(Math.min(transfer.chips, FLOCK)).map(() => transfer),
  );
  useLayoutEffect(() => {
    for (const [index, { source, target }] of flights.entries()) {
      const [from, to] = [source, target].map(middleOf);
      if (!from || !to || (from.x === to.x && from.y === to.y)) continue;
      const top = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 - innerHeight / 14 };
      sky.current?.children[index].animate(
        [from, top, to].map(({ x, y }, leg) => ({
          opacity: 1,
          transform: `translate(${x}px, ${y}px) scale(${leg === 1 ? 1.5 : 1}) rotate(${leg * 150}deg)`,
        })),
        {
          delay: (FLIGHT * STAGGER * index) / flights.length,
          duration: FLIGHT * (1 - STAGGER),
          easing: "ease-in-out",
          fill: "forwards",
        },
      );
    }
  }, [transfers]);
  return html`<div class="flights" ref=${sky}>${flights.map(() => html`<i class="chip" />`)}</div>`;
}

/** @param {number} place */
function middleOf(place) {
  const marked = (/** @type {number | string} */ mark) =>
    document.querySelector(`[data-place="${mark}"]`);
  const box = (marked(place) ?? marked("tray"))?.getBoundingClientRect();
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}
