// The owner's list of nights: those still open, and those that are over.

import { dateAndTime, say, sayCount, series } from "../lib/say.js";
import { html, useEffect, useState } from "../lib/ui.js";
import { Notice } from "../parts/controls.js";
import { Porch } from "./door.js";

/** @param {{list: () => Promise<PastNight[]>, openTable: () => Promise<{code: string}>, linkTo: (code: string) => string}} props */
export function Nights({ list, openTable, linkTo }) {
  const [nights, setNights] = useState(/** @type {PastNight[] | null} */ (null));
  const [refused, setRefused] = useState(/** @type {Error | null} */ (null));
  const open = () => openTable().then(({ code }) => location.assign(linkTo(code)), setRefused);
  useEffect(() => void list().then(setNights, setRefused), []);
  return html`
    <${Porch}>
      ${
        nights &&
        html`
        <h2>${say("Your tables")}</h2>
        <button type="button" class="primary" onClick=${open}>${say("Open a new table")}</button>
        <ul class="stack">
          ${nights.map((night) => html`<li><${Night} night=${night} link=${linkTo(night.code)} /></li>`)}
        </ul>`
      }
      <${Notice} text=${refused?.message} />
    <//>`;
}

/** @param {{night: PastNight, link: string}} props */
const Night = ({ night, link }) => html`
  <a class="card" href=${link}>
    <b>${night.code} · ${night.closed ? say("Finished") : say("Still open")}</b>
    <span>${series(night.players)}</span>
    <span class="small">${dateAndTime(night.started)} · ${sayCount("{n} game", "{n} games", night.games)}</span>
  </a>`;
