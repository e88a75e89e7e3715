// Checking the receipt of any lcr game.
import { say, sayMessage } from "../lib/say.js";
import { html, useState } from "../lib/ui.js";
import { Field } from "../parts/basics/controls.js";
import { useAttempt } from "./attempt.js";
import { ChooseFile } from "./choose-file.js";

/** @typedef {import("./shelf.js").Shelf} Shelf */

/** @param {{shelf: Shelf, children: Children}} props */
export function CheckReceipt({ shelf, children }) {
  const { attempt, isBusy, refusal, forget } = useAttempt();
  const [shown, setShown] = useState(""); // the commitment, as it was before the game
  const [checked, setChecked] = useState(
    /** @type {Awaited<ReturnType<Shelf["check"]>> | null} */ (null),
  );

  /** @param {File} file */
  const check = (file) =>
    attempt(async () => {
      setChecked(null);
      setChecked(await shelf.check(file, shown));
    });

  /** A verdict says nothing of a commitment that was typed after it. @param {{currentTarget: HTMLInputElement}} event */
  function type(event) {
    setShown(event.currentTarget.value);
    setChecked(null);
    forget();
  }

  const [outcome, ...details] = checked?.verdict.map(sayMessage) ?? [];
  return html`
    <p>${say("A receipt shows whether a game’s dice were decided before it began. It is checked on this device, and sent nowhere.")}</p>
    <${Field} label=${say("The commitment shown before the game (optional)")} value=${shown} onInput=${type} autocapitalize="none" spellcheck=${false} />
    <${ChooseFile} label=${say("Choose a receipt")} isBusy=${isBusy} onFile=${check} />
    ${children}
    <div role="status">
      ${refusal && html`<div class="card verdict failed"><h3>${say("Not verified")}</h3><p>${refusal}</p></div>`}
      ${
        checked &&
        html`
        <div class="card verdict">
          <h3>${outcome}</h3>
          ${details.map((line) => html`<p>${line}</p>`)}
          ${!shown.trim() && html`<p class="small">${say("Compare this with the commitment that was shown before the game:")} <code>${checked.commitment}</code></p>`}
        </div>`
      }
    </div>`;
}
