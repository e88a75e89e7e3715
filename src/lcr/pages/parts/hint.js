import { useParty } from "../lib/party.js";
import { html, useState } from "../lib/ui.js";
import { words } from "../words.js";

/** A button that asks which way to play this Wild, and then the answer. @param {{game: Game}} props */
export function Hint({ game }) {
  const { ask } = useParty();
  const [answer, setAnswer] = useState("");
  async function askForOne() {
    setAnswer(words.hint.thinking);
    /** @type {Advice | null} */
    const advice = await ask("/hint");
    if (!advice) return setAnswer("");
    const { best } = advice;
    const deed = game.rules.takes ? words.seat.takeFrom(best) : words.play.faces[best];
    setAnswer(words.hint.advice(deed, words.percent(advice.chance), advice));
  }
  return html`
    ${!answer && html`<button type="button" onClick=${askForOne}>${words.hint.ask}</button>`}
    <p class="hint small" role="status">${answer}</p>`;
}
