import { placeOf, useParty } from "../../lib/party.js";
import { say } from "../../lib/say.js";
import { html } from "../../lib/ui.js";

/** @param {Game | null} game @param {You} you */
export const isOut = (game, you) => Boolean(game?.out.includes(placeOf(game, you.name)));

/** Why this phone is not rolling, where that needs saying. @param {{table: Table, you: You}} view */
export function whereabouts({ table, you }) {
  switch (you.state) {
    case "playing":
      return isOut(table.game, you) ? say("You’re out of this game") : null;
    case "next":
      return table.game && !table.game.ended ? say("You’re in the next game") : null;
    case "resting":
      return say("You’ve reached the loss limit, so you’re sitting out");
    case "left":
      return say("You have left the table");
    case "removed":
      return say("The host has removed you from the table");
    case "replaced":
      return say("The host has handed your seat to another phone");
    default:
      return null;
  }
}

export function Whereabouts() {
  const text = whereabouts(useParty());
  return text && html`<h2 class="whereabouts">${text}</h2>`;
}
