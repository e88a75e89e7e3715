// The pages in front of a table: typing its code, and being turned away.

import { say } from "../lib/say.js";
import { html, submitted } from "../lib/ui.js";
import { Field } from "../parts/basics/controls.js";
import { LanguagePicker } from "../parts/basics/language.js";
import { Logo } from "../parts/pieces/logo.js";

/** @param {{children: Children}} props */
export const Porch = ({ children }) =>
  html`<main class="porch stack"><${Logo} /><${LanguagePicker} />${children}</main>`;

/** @param {{refusal?: string, isTv?: boolean, onEnter: (code: string) => void}} props */
export function Door({ refusal, isTv, onEnter }) {
  const where = isTv
    ? say("The four letters on the host’s screen")
    : say("The four letters on the big screen");
  // A phone's keyboard may add a space or a full stop.
  const enter = submitted(({ code }) => onEnter(code.replace(/\W/g, "").toUpperCase()));
  return html`
    <${Porch}>
      ${refusal && html`<p class="card" role="alert">${refusal}</p>`}
      <form class="stack" onSubmit=${enter}>
        <${Field} label=${say("Room code")} name="code" class="code" required pattern="[ .]*([A-Za-z][ .]*){4}"
          title=${where} autocapitalize="characters" spellcheck=${false} autofocus />
        <p class="small">${where}</p>
        <button class="primary">${say("Go to the table")}</button>
      </form>
    <//>`;
}
