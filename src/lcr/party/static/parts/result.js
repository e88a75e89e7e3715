// The winner's moment.
import { useParty } from "../lib/party.js";
import { headline } from "../lib/story.js";
import { html, range } from "../lib/ui.js";
import { words } from "../words.js";
import { colourOf, Mascot } from "./mascot.js";

/** @param {{game: Game, you: string | null}} props */
export function Result({ game, you }) {
  const winner = game.winner === null ? null : game.seats[game.winner];
  const prize = [words.result.prize(game.prize, game.rolls), game.prize_money];
  return html`
    <div class="result">
      ${winner && html`<div class="crowned"><${Mascot} look=${winner.look} /></div>`}
      <h2>${headline(game, you)}</h2>
      ${winner && html`<p>${prize.filter(Boolean).join(" · ")}</p>`}
    </div>`;
}

export function Confetti() {
  const { game } = useParty().table;
  // Scattered by arithmetic, so that a redraw leaves each piece where it was.
  const style = (/** @type {number} */ piece) => ({
    left: `${(piece * 61.8) % 100}%`,
    background: colourOf(piece),
    animationDelay: `${((piece * 37) % 100) / 70}s`,
    animationDuration: `${2.2 + (piece % 7) / 5}s`,
  });
  return html`
    <div class="confetti" key=${game?.number}>${range(70).map((piece) => html`<i style=${style(piece)} />`)}</div>`;
}
