import { rollerOf, winnerOf } from "../../lib/party.js";
import { say } from "../../lib/say.js";

/** Whose turn it is, or how the game ended. @param {Game} game @param {string | null} you */
export function headline(game, you) {
  if (!game.ended) {
    const { name } = rollerOf(game);
    return name === you ? say("Your turn!") : say("{name}’s turn", { name });
  }
  const name = winnerOf(game)?.name;
  if (!name) return say("Nobody wins");
  return name === you ? say("You win!") : say("{name} wins!", { name });
}
