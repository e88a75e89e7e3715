import { rollerOf, useParty } from "../../lib/party.js";
import { html, useMemo } from "../../lib/ui.js";

/** The time left before an idle player is rolled for. @param {{game: Game}} props */
export function Countdown({ game }) {
  const { table, newest, roll } = useParty();
  const turn = `${table.step} ${table.timer} ${rollerOf(game).way}`;
  // The table's clock has run on while the last roll was shown.
  const late = () => (performance.now() - newest.arrived) / 1000;
  const left = useMemo(() => game.seconds_left && game.seconds_left - late(), [turn]);
  if (!left || roll || rollerOf(game).way !== "tap") return html`<i class="countdown" />`;
  const style = { animationDuration: `${table.timer}s`, animationDelay: `${left - table.timer}s` };
  return html`<i class="countdown running" key=${turn} style=${style} />`;
}
