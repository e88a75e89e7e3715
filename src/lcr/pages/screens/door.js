// The pages in front of a table: typing its code, and being turned away.

import { say } from "../lib/say.js";
import { html, submitted } from "../lib/ui.js";
import { Field } from "../parts/controls.js";
import { Logo } from "../parts/logo.js";

/** @param {{children: Children}} props */
export const Porch = ({ children }) =>
  html`<main class="porch stack"><${Logo} />${children}</main>`;

/** @param {{refusal?: string, onEnter: (code: string) => void}} props */
export const Door = ({ refusal, onEnter }) => html`
  <${Porch}>
    ${refusal && html`<p class="card" role="alert">${refusal}</p>`}
    <form class="stack" onSubmit=${submitted(({ code }) => onEnter(code.trim().toUpperCase()))}>
      <${Field} label=${say("Room code")} name="code" class="code" required pattern=" *[A-Za-z]{4} *"
        title=${say("The four letters on the big screen")} autocapitalize="characters" spellcheck=${false} autofocus />
      <p class="small">${say("The four letters on the big screen")}</p>
      <button class="primary">${say("Go to the table")}</button>
    </form>
  <//>`;
