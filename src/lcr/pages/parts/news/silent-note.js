import { say } from "../../lib/say.js";
import { html } from "../../lib/ui.js";

/** A page can neither see an iPhone's silent switch nor make it vibrate, so it can only say so. */
export const SilentNote = () =>
  /iPhone/.test(navigator.userAgent) &&
  html`<p class="small">${say("An iPhone on silent will not chime or vibrate on your turn.")}</p>`;
