// The one way to ask before something that cannot be taken back.
import { useDialog } from "../../lib/dialog.js";
import { say } from "../../lib/say.js";
import { html, useState } from "../../lib/ui.js";

/**
 * @typedef {object} Asking
 * @property {string} question
 * @property {string} sure the label of the button that goes ahead
 * @property {() => void} onSure
 * @property {Children} children what will follow from it
 */

/** A button that asks first. @param {Asking & {label: string}} props */
export function Confirm({ label, ...asking }) {
  const [isAsking, setAsking] = useState(false);
  return html`
    <button type="button" aria-haspopup="dialog" onClick=${() => setAsking(true)}>${label}</button>
    ${isAsking && html`<${Question} ...${asking} onClose=${() => setAsking(false)} />`}`;
}

/** Cancel comes first and so has the focus: no run of one key can say yes. @param {Asking & {onClose: () => void}} props */
export function Question({ question, sure, onSure, onClose, children }) {
  const { close, props } = useDialog(onClose);
  const goAhead = () => {
    close();
    onSure();
  };
  return html`
    <dialog ...${props} class="question" role="alertdialog" aria-label=${question} aria-describedby="consequence">
      <h2>${question}</h2>
      <div id="consequence" class="stack">${children}</div>
      <div class="replies">
        <button type="button" onClick=${close}>${say("Cancel")}</button>
        <button type="button" class="danger" data-pause="1000" onClick=${goAhead}>${sure}</button>
      </div>
    </dialog>`;
}
