// Drawing that depends on how much room an element has.
import { useLayoutEffect, useRef } from "./ui.js";

/** @typedef {{width: number, height: number}} Size */

/**
 * A ref whose element is given to `fit` before it is painted, and again when its size, the font or
 * one of `inputs` changes. With no `inputs`, that is after every drawing.
 * @param {(element: HTMLElement, room: Size) => void} fit
 * @param {unknown[]} [inputs]
 */
export function useRoom(fit, inputs) {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ target, contentRect: room }]) => {
      if (room.width && room.height) fit(/** @type {HTMLElement} */ (target), room);
    });
    let element = ref.current;
    const measure = () => {
      observer.disconnect();
      if (element) observer.observe(element);
    };
    measure();
    if (!hasFont()) document.fonts.load(FONT).then(measure, () => {});
    return () => {
      element = null;
      observer.disconnect();
    };
  }, inputs);
  return ref;
}

const FONT = "1em Fredoka";

/** Until it has loaded, text is measured in a stand-in. */
export const hasFont = () => document.fonts.check(FONT);
