// Turns the table's instant news into a show: the dice tumble, the chips fly, and only then does
// the table change. A screen that falls behind skips ahead.
import { paced } from "./preferences.js";
import { useEffect, useRef, useState, wantsStillness } from "./ui.js";

const tumbleTime = () => paced(750); // ms
export const flightTime = () => paced(650);

/** @typedef {Move & {number: number, flying: boolean}} Roll */
/** @typedef {{view: View, roll: Roll | null}} Show */

/** @param {View} newest @returns {Show} */
export function useShow(newest) {
  const kept = useRef(/** @type {Show} */ ({ view: newest, roll: null }));
  const latest = useRef(newest);
  const [, redraw] = useState({});

  // Not in an effect, or every view would be drawn twice, and a frame late.
  if (latest.current !== newest) {
    const before = latest.current;
    latest.current = newest;
    const roll = wantsStillness() ? null : rollBetween(before.table.game, newest.table.game);
    if (roll) kept.current = { view: before, roll };
    else if (!kept.current.roll) kept.current = { view: newest, roll: null };
  }
  const show = kept.current;

  useEffect(() => {
    const { view, roll } = show;
    if (!roll) return;
    const ends = roll.flying || !roll.transfers.length;
    function moveOn() {
      if (kept.current !== show) return; // a newer roll has just come
      kept.current = ends
        ? { view: latest.current, roll: null }
        : { view, roll: roll && { ...roll, flying: true } };
      redraw({});
    }
    const timer = setTimeout(moveOn, roll.flying ? flightTime() : tumbleTime());
    return () => clearTimeout(timer);
  }, [show]);

  return show;
}

/** A new roll, or the chips that a Wild choice has added to the last. @param {Game | null} before @param {Game | null} after */
function rollBetween(before, after) {
  if (!before || !after?.last || before.number !== after.number) return null;
  const roll = { ...after.last, number: after.rolls };
  if (after.rolls === before.rolls + 1) return { ...roll, flying: false };
  const transfers = roll.transfers.slice(before.last?.transfers.length);
  return after.rolls === before.rolls && transfers.length
    ? { ...roll, transfers, flying: true }
    : null;
}
