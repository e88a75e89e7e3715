import { rollerOf, useParty } from "../../lib/party.js";
import { say, sayMessage } from "../../lib/say.js";
import { html } from "../../lib/ui.js";
import { Dice } from "./dice.js";
import { Sentence } from "./sentence.js";

/** @param {Game} game */
export function narration(game) {
  const latest = game.ruling ?? game.last?.narration;
  return latest ? sayMessage(latest) : say("{name} goes first", { name: rollerOf(game).name });
}

/** The dice, and a sentence for what they did. @param {{game: Game}} props */
export function Tray({ game }) {
  const { roll } = useParty();
  return html`
    <div class="tray">
      <${Dice} game=${game} roll=${roll} />
      <${Sentence} class="narration" text=${roll ? "" : narration(game)}
        draw=${(/** @type {string} */ text) => html`<p>${text}</p>`} />
    </div>`;
}
