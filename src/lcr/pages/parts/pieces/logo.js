import { say } from "../../lib/say.js";
import { html } from "../../lib/ui.js";
import { Face } from "./dice.js";

export const Logo = () => html`
  <h1 class="logo">
    <span class="tiles">${[..."LCR"].map((face) => html`<${Face} face=${face} />`)}</span>
    <span class="wordmark">${say("Left Center Right")}</span>
  </h1>`;
