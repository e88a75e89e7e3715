// Playing a Wild: a tap on a person, or on a face.
import { placeOf, useParty } from "../lib/party.js";
import { say } from "../lib/say.js";
import { html } from "../lib/ui.js";
import { Chips } from "./chips.js";
import { Face, faceName } from "./dice.js";
import { Hint } from "./hint.js";
import { Mascot } from "./mascot.js";

/** @param {{game: Game}} props */
export function Choices({ game }) {
  const { table, play, roll } = useParty();
  const { takes } = game.rules;
  const prompt = takes ? say("Wild! Take a chip from…") : say("Wild! Make it…");
  /** @param {string} choice */
  const button = (choice) => {
    const at = placeOf(game, choice);
    return html`
      <button type="button" key=${choice} aria-disabled=${Boolean(roll)} onClick=${() => play({ do: "choose", choice })}>
        ${
          takes
            ? html`<${Mascot} look=${game.seats[at].look} /><bdi>${choice}</bdi><${Chips} chips=${game.chips[at]} most=${1} />`
            : html`<${Face} face=${choice} />${faceName(choice)}`
        }
      </button>`;
  };
  return html`
    <div class="choices" role="group" aria-label=${prompt}>
      <p class="prompt">${prompt}</p>
      <div class="options">
        ${game.options.map(button)}
        ${table.hints && html`<${Hint} key=${table.step} game=${game} />`}
      </div>
    </div>`;
}
