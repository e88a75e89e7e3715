import { rollerOf, useParty } from "../lib/party.js";
import { lastMove } from "../lib/story.js";
import { html, useMemo } from "../lib/ui.js";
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

/** The time left before an idle player is rolled for. @param {{game: Game}} props */
export function Countdown({ game }) {
  const { table, roll } = useParty();
  const turn = `${table.step} ${table.timer} ${rollerOf(game).way}`;
  const left = useMemo(() => game.seconds_left, [turn]);
  if (!left || roll || rollerOf(game).way !== "tap") return html`<i class="countdown" />`;
  const style = { animationDuration: `${table.timer}s`, animationDelay: `${left - table.timer}s` };
  return html`<i class="countdown running" key=${turn} style=${style} />`;
}
