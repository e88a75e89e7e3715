import { rollerOf } from "../../lib/party.js";
import { html } from "../../lib/ui.js";
import { Countdown } from "../actions/countdown.js";
import { headline } from "../news/headline.js";
import { Pot } from "./chips.js";
import { Mascot } from "./mascot.js";
import { Sentence } from "./sentence.js";
import { Tray } from "./tray.js";

/** The middle of a ring during a game: the pot, the dice and whose turn it is. @param {{game: Game, you?: string | null}} props */
export const Centre = ({ game, you = null }) => html`
  <div class="play"><${Pot} chips=${game.pot} /><${Tray} game=${game} /></div>
  <div class="turn" key=${game.turn}>
    <${Sentence} text=${headline(game, you)}
      draw=${(/** @type {string} */ text) => html`<h2><${Mascot} look=${rollerOf(game).look} /><span>${text}</span></h2>`} />
    <${Countdown} game=${game} />
  </div>`;
