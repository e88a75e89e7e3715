import { FLIGHT } from "../lib/show.js";
import { html, range, useLayoutEffect, useRef } from "../lib/ui.js";

const FLOCK = 8; // chips drawn for one transfer, at most
const STAGGER = 0.25; // of the flight, between the first chip's start and the last's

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
