import { useParty } from "../../lib/party.js";
import { prose, say } from "../../lib/say.js";
import { html, useState } from "../../lib/ui.js";
import { roughChance } from "../pieces/chance.js";
import { faceName } from "../pieces/dice.js";

/** A button that asks which way to play this Wild, and then the answer. @param {{game: Game}} props */
export function Hint({ game }) {
  const { ask } = useParty();
  const [answer, setAnswer] = useState(/** @type {Advice | "awaited" | null} */ (null));
  async function askForOne() {
    setAnswer("awaited");
    setAnswer(await ask("hint"));
  }
  const text = answer === "awaited" ? say("Thinking…") : answer && advise(answer, game.rules);
  return html`
    ${!answer && html`<button type="button" onClick=${askForOne}>${say("Hint")}</button>`}
    <p class="hint small" role="status">${text}</p>`;
}

/** @param {Advice} advice @param {Rules} rules */
function advise({ best, chance, clear, policy }, { takes }) {
  const choice = takes ? say("Take from {name}", { name: best }) : faceName(best);
  const blanks = { choice, chance: roughChance(chance) };
  const sentence = {
    richest: say("{choice}: {chance} to win if the others take from the richest.", blanks),
    poorest: say("{choice}: {chance} to win if the others take from the poorest.", blanks),
    dot: say("{choice}: {chance} to win if the others play their Wilds as dots.", blanks),
  }[policy];
  return prose(sentence, !clear && say("The choices are almost equally good."));
}
