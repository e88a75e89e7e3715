import { html } from "../lib/ui.js";
import { words } from "../words.js";
import { Face } from "./dice.js";

export const Logo = () => html`
  <h1 class="logo">
    <span class="tiles">${[..."LCR"].map((face) => html`<${Face} face=${face} />`)}</span>
    <span class="wordmark">${words.title}</span>
  </h1>`;
