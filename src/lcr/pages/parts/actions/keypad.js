// Tapping in a roll of real dice, by its letters or by the pips of ordinary dice.
import { recall, remember } from "../../lib/memory.js";
import { useParty } from "../../lib/party.js";
import { say } from "../../lib/say.js";
import { html, range, useState } from "../../lib/ui.js";
import { IconButton } from "../basics/controls.js";
import { Face, faceName, Pips, spell } from "../pieces/dice.js";

/** @param {{game: Game, prompt: string}} props */
export function Keypad({ game, prompt }) {
  const { play, roll, awaited } = useParty();
  const [faces, setFaces] = useState("");
  const [keys, setKeys] = useState(recall("keys"));
  const { deck, kinds, faces: die } = game.rules;
  const byPips = keys === "pips" && !deck;
  const full = faces.length === game.dice;
  /** @param {string} face */
  const tap = (face) => () => setFaces((faces) => (faces + face).slice(0, game.dice));
  return html`
    <div class="keypad" role="group" aria-label=${prompt}>
      <p class="prompt">${prompt}</p>
      <div class="keys">
        ${
          byPips
            ? [...die].map(
                (face, pip) =>
                  html`<button type="button" data-repeats onClick=${tap(face)}><${Pips} pips=${pip + 1} /></button>`,
              )
            : kinds.map(
                (face) => html`
                <button type="button" aria-label=${faceName(face)} data-repeats onClick=${tap(face)}><${Face} face=${face} /></button>`,
              )
        }
      </div>
      <div class="row">
        <output class="slots">
          ${range(game.dice).map((slot) => (faces[slot] ? html`<${Face} face=${faces[slot]} />` : html`<i />`))}
          <span class="unseen">${spell(faces)}</span>
        </output>
        <${IconButton} icon="erase" label=${say("Erase")} repeats onClick=${() => setFaces(faces.slice(0, -1))} />
      </div>
      <div class="row">
        ${
          !deck &&
          html`
          <button type="button" onClick=${() => setKeys(remember("keys", byPips ? "letters" : "pips"))}>
            ${byPips ? say("Letters") : say("Pips")}
          </button>`
        }
        <button type="button" class="primary" aria-disabled=${!full || Boolean(roll || awaited)}
          onClick=${() => full && play({ do: "roll", faces })}>${say("Done")}</button>
      </div>
    </div>`;
}
