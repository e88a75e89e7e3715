import { useDialog } from "../../lib/dialog.js";
import { say } from "../../lib/say.js";
import { html, useRef } from "../../lib/ui.js";
import { IconButton, Notice } from "./controls.js";

/**
 * A panel over the page.
 * @param {{title: string, notice?: string | null, onClose: () => void, children: Children}} props
 */
export function Sheet({ title, notice, onClose, children }) {
  const { close, props } = useDialog(onClose);
  // A drag from a field to the backdrop is a click on the dialog too, so note where it began.
  const fromBackdrop = useRef(false);
  /** @param {PointerEvent} event */
  const press = (event) => {
    fromBackdrop.current = event.target === event.currentTarget;
  };
  /** @param {MouseEvent} event */
  const click = (event) => fromBackdrop.current && event.target === event.currentTarget && close();
  return html`
    <dialog ...${props} class="sheet" aria-label=${title} onPointerDown=${press} onClick=${click}>
      <header class="bar">
        <h2>${title}</h2>
        <${IconButton} icon="close" label=${say("Close")} onClick=${close} />
      </header>
      <div class="stack" tabindex="0">${children}</div>
      <${Notice} text=${notice} />
    </dialog>`;
}
