// The browser's own dialog holds the focus, and gives it back.
import { useLayoutEffect, useRef } from "./ui.js";

/**
 * For a dialog that is open for as long as it is drawn. `props` go on its element.
 * @param {() => void} onClose must stop drawing it
 */
export function useDialog(onClose) {
  const ref = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => ref.current?.showModal(), []);
  // Said at once: the browser's event comes a frame late, and would shut whatever has opened since.
  function close() {
    if (!ref.current) return;
    ref.current.close();
    onClose();
  }
  /** A file picker's cancel bubbles up to here too. @param {Event} event */
  const onCancel = (event) => event.target === event.currentTarget && close();
  return { close, props: { ref, onCancel, onClose: close } };
}
