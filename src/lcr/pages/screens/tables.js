// The owner's list of tables and past nights.
import { request } from "../lib/api.js";
import { credentials } from "../lib/keys.js";
import { html, useEffect, useState } from "../lib/ui.js";
import { Notice } from "../parts/controls.js";
import { words } from "../words.js";
import { Porch } from "./door.js";

export function Tables() {
  const [nights, setNights] = useState(/** @type {PastNight[] | null} */ (null));
  const [notice, setNotice] = useState("");
  /** @param {object} [body] */
  const ask = (body) => request("/api/tables", { headers: credentials(), body });
  /** @param {Error} refusal */
  const explain = (refusal) => setNotice(refusal.message);
  const open = () => ask({}).then(({ code }) => location.assign(`/host/${code}`), explain);
  useEffect(() => void ask().then(setNights, explain), []);
  return html`
    <${Porch}>
      ${
        nights &&
        html`
        <h2>${words.tables.title}</h2>
        <button type="button" class="primary" onClick=${open}>${words.tables.open}</button>
        <ul class="stack">${nights.map((night) => html`<li><${Night} night=${night} /></li>`)}</ul>`
      }
      <${Notice} text=${notice} />
    <//>`;
}

/** @param {{night: PastNight}} props */
const Night = ({ night }) => html`
  <a class="card" href="/host/${night.code}">
    <b>${night.code} · ${night.closed ? words.tables.over : words.tables.inPlay}</b>
    <span>${night.players.join(", ")}</span>
    <span class="small">${words.tables.summary(night)}</span>
  </a>`;
