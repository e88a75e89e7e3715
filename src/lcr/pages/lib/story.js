// What has just happened, as sentences.
import { words } from "../words.js";
import { POT, placeOf, rollerOf, winnerOf } from "./party.js";

/** A name written right to left would pull the number after it along. @param {string} name */
const isolated = (name) => (/[\u0590-\u08ff]/.test(name) ? `\u2068${name}\u2069` : name);

/** @param {Game} game */
export function lastMove(game) {
  if (!game.last) return words.play.starts(rollerOf(game).name);
  const { roller, transfers } = game.last;
  /** @param {"source" | "target"} from @param {"source" | "target"} to @returns {[string, number][]} */
  const totals = (from, to) => {
    const chips = new Map();
    for (const transfer of transfers.filter((transfer) => transfer[from] === roller)) {
      chips.set(transfer[to], (chips.get(transfer[to]) ?? 0) + transfer.chips);
    }
    return [...chips].map(([at, n]) => [
      at === POT ? words.play.thePot : isolated(game.seats[at].name),
      n,
    ]);
  };
  return words.play.move(game.seats[roller].name, {
    given: totals("source", "target"),
    taken: totals("target", "source"),
    choosing: game.options.length > 0,
  });
}

/** Whose turn it is, or how the game ended. @param {Game} game @param {string | null} you */
export function headline(game, you) {
  if (!game.ended) {
    const { name } = rollerOf(game);
    return name === you ? words.play.yourTurn : words.play.turn(name);
  }
  const winner = winnerOf(game);
  if (!winner) return words.result.nobody;
  return winner.name === you ? words.result.youWon : words.result.won(winner.name);
}

/** @param {string} faces */
export const spell = (faces) => [...faces].map((face) => words.play.faces[face]).join(", ");

/** All that a screen reader should say of the latest step. @param {View} view */
export function announcement({ table: { game, closed }, you }) {
  if (closed) return words.night.over;
  if (!game || game.ended === "abandoned") return "";
  const rolled = game.last ? words.play.rolled(spell(game.last.faces)) : "";
  const seat = placeOf(game, you.name);
  const yours = seat < 0 || game.ended ? "" : words.seat.youHave(game.chips[seat]);
  return `${rolled} ${lastMove(game)}. ${yours} ${headline(game, you.name)}`;
}
