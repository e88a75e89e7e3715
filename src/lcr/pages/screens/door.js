// The pages in front of a table: typing its code, and being turned away.
import { html, submitted } from "../lib/ui.js";
import { Field } from "../parts/controls.js";
import { Logo } from "../parts/logo.js";
import { words } from "../words.js";

/** @param {{children: Children}} props */
export const Porch = ({ children }) =>
  html`<main class="porch stack"><${Logo} />${children}</main>`;

/** @param {Role} role @param {string} code */
const enter = (role, code) =>
  location.assign(`${role === "tv" ? "/tv" : ""}/${code.trim().toUpperCase()}`);

/** @param {{role: Role, refusal?: string}} props */
export const Door = ({ role, refusal }) => html`
  <${Porch}>
    ${refusal && html`<p class="card" role="alert">${refusal}</p>`}
    <form class="stack" onSubmit=${submitted(({ code }) => enter(role, code))}>
      <${Field} label=${words.door.code} name="code" class="code" required pattern=" *[A-Za-z]{4} *"
        title=${words.door.where} autocapitalize="characters" spellcheck=${false} autofocus />
      <p class="small">${words.door.where}</p>
      <button class="primary">${words.door.enter}</button>
    </form>
  <//>`;
