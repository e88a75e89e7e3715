import { say } from "../../lib/say.js";
import { html, useLayoutEffect, useRef } from "../../lib/ui.js";
import { IconButton, Notice } from "./controls.js";

/**
 * A panel over the page. The browser's own dialog holds the focus, and gives it back.
 * @param {{title: string, notice?: string | null, onClose: () => void, children: Children}} props
 */
export function Sheet({ title, notice, onClose, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const close = () => dialog.current?.close();
  // A drag from a field to the backdrop is a click on the dialog too, so note where it began.
  const fromBackdrop = useRef(false);
  /** @param {PointerEvent} event */
  const press = (event) => {
    fromBackdrop.current = event.target === dialog.current;
  };
  /** @param {MouseEvent} event */
  const click = (event) => fromBackdrop.current && event.target === dialog.current && close();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return html`
    <dialog ref=${dialog} class="sheet" aria-label=${title} onClose=${onClose} onPointerDown=${press} onClick=${click}>
      <header class="bar">
        <h2>${title}</h2>
        <${IconButton} icon="close" label=${say("Close")} onClick=${close} />
      </header>
      <div class="stack" tabindex="0">${children}</div>
      <${Notice} text=${notice} />
    </dialog>`;
}
