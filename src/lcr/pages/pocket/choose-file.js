import { html, useRef } from "../lib/ui.js";

/** Any file may be chosen, since a phone that passed it on may have changed its ending. @param {{label: string, isBusy: boolean, onFile: (file: File) => void}} props */
export function ChooseFile({ label, isBusy, onFile }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  /** @param {{currentTarget: HTMLInputElement}} event */
  function chosen({ currentTarget: field }) {
    if (field.files?.[0]) onFile(field.files[0]);
    field.value = ""; // so that the same file can be chosen again
  }
  return html`
    <button type="button" aria-disabled=${isBusy} onClick=${() => isBusy || input.current?.click()}>${label}</button>
    <input type="file" hidden ref=${input} onChange=${chosen} />`;
}
