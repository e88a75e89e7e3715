import { useParty } from "../lib/party.js";
import { lastMove } from "../lib/story.js";
import { html } from "../lib/ui.js";
import { Dice } from "./dice.js";

/** The dice, and a sentence for what they did. @param {{game: Game}} props */
export function Tray({ game }) {
  const { roll } = useParty();
  return html`
    <div class="tray">
      <${Dice} game=${game} roll=${roll} />
      <p class="story">${roll ? "" : lastMove(game)}</p>
    </div>`;
}
