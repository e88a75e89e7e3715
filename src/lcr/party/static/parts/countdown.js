import { rollerOf, useParty } from "../lib/party.js";
import { html, useMemo } from "../lib/ui.js";

/** The time left before an idle player is rolled for. @param {{game: Game}} props */
export function Countdown({ game }) {
  const { table, roll } = useParty();
  const turn = `${table.step} ${table.timer} ${rollerOf(game).way}`;
  const left = useMemo(() => game.seconds_left, [turn]);
  if (!left || roll || rollerOf(game).way !== "tap") return html`<i class="countdown" />`;
  const style = { animationDuration: `${table.timer}s`, animationDelay: `${left - table.timer}s` };
  return html`<i class="countdown running" key=${turn} style=${style} />`;
}
