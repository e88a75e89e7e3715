// A public server's front page: start a table, join one, or go back to your own.
import { guardGestures } from "../lib/gesture.js";
import { recall, remember } from "../lib/memory.js";
import { say, sayCount } from "../lib/say.js";
import { html, submitted, useEffect, useState } from "../lib/ui.js";
import { Field } from "../parts/controls.js";
import { Porch } from "./door.js";
import { NightCard } from "./nights.js";

/**
 * @param {{front: Front, tables: PastNight[], refusal?: string, isTv?: boolean, linkTo: (code: string) => string,
 *   start: (name: string) => Promise<string>, onEnter: (code: string) => void}} props
 */
export function FrontPage({ front, tables, refusal, isTv, linkTo, start, onEnter }) {
  useEffect(guardGestures, []);
  return html`
    <${Porch}>
      ${refusal ? html`<p class="card" role="alert">${refusal}</p>` : html`<p>${say("Play with family and friends, wherever they are. No app and no account.")}</p>`}
      ${!isTv && html`<${Start} start=${start} onEnter=${onEnter} />`}
      <${WithCode} length=${front.code_length} onEnter=${onEnter} />
      ${
        !isTv &&
        tables.length > 0 &&
        html`
        <h2>${say("Your tables")}</h2>
        <ul class="stack">
          ${tables.map((night) => html`<li><${NightCard} night=${night} link=${linkTo(night.code)} /></li>`)}
        </ul>`
      }
      <p class="small">
        ${say("A table closes after a day without play.")}${" "}
        ${sayCount("Its names and results are deleted within {n} day of closing.", "Its names and results are deleted within {n} days of closing.", front.keep_days)}
      </p>
    <//>`;
}

/** @param {{start: (name: string) => Promise<string>, onEnter: (code: string) => void}} props */
function Start({ start, onEnter }) {
  const [isStarting, setStarting] = useState(false);
  const [refused, setRefused] = useState(/** @type {Error | null} */ (null));
  const submit = submitted(async ({ name }) => {
    if (isStarting) return;
    setStarting(true);
    setRefused(null);
    try {
      const code = await start(name);
      remember("name", name);
      onEnter(code);
    } catch (error) {
      setRefused(/** @type {Error} */ (error));
      setStarting(false);
    }
  });
  return html`
    <form class="card stack way-in" onSubmit=${submit}>
      <${Field} label=${say("Your name")} name="name" required defaultValue=${recall("name") ?? ""}
        autocapitalize="words" enterkeyhint="go" />
      ${refused && html`<p role="alert"><b>${refused.message}</b></p>`}
      <button class="primary" aria-disabled=${isStarting}>${say("Start a table")}</button>
    </form>`;
}

/** @param {{length: number, onEnter: (code: string) => void}} props */
function WithCode({ length, onEnter }) {
  // A keyboard may add a space or a full stop, and people paste the whole link.
  const pattern = `(.*\\/)?[ .]*([A-Za-z][ .]*){${length}}`;
  const enter = submitted(({ code }) => onEnter(code.replace(/.*\/|\W/g, "").toUpperCase()));
  return html`
    <form class="card stack way-in" onSubmit=${enter}>
      <${Field} label=${say("Room code")} name="code" class="code" required pattern=${pattern}
        title=${say("The six letters at the end of your link")} autocapitalize="characters" spellcheck=${false} enterkeyhint="go" />
      <button>${say("Join with a code")}</button>
    </form>`;
}
