// Ending a game or the night early, with what each will cost.
import { gameInPlay, useParty } from "../lib/party.js";
import { say, sayCount } from "../lib/say.js";
import { html } from "../lib/ui.js";
import { Confirm } from "./confirm.js";

export function EndTheNight() {
  const { table, send, open } = useParty();
  const game = gameInPlay(table);
  const end = async () => (await send({ do: "close" })) && open(null);
  return html`
    <${Confirm} label=${say("End the night")} question=${say("End the night?")} sure=${say("Yes, end the night")} onSure=${end}>
      ${game && html`<p><b>${say("Game {number} is still in play. It will be abandoned, and will not count.", { number: game.number })}</b></p>`}
      ${
        table.carried > 0 &&
        html`<p>${sayCount("The {n} chip carried over goes back to those who paid it.", "The {n} chips carried over go back to those who paid them.", table.carried)}</p>`
      }
      <p>${say("Everyone sees the final standings, and this table cannot be opened again.")}</p>
    <//>`;
}

export function Abandon() {
  const { table, send, open } = useParty();
  const game = gameInPlay(table);
  if (!game) return null;
  const abandon = async () => (await send({ do: "abandon", version: table.version })) && open(null);
  return html`
    <${Confirm} key=${game.number} label=${say("Abandon this game")} sure=${say("Yes, abandon it")} onSure=${abandon}
      question=${say("Abandon game {number}?", { number: game.number })}>
      <p>${say("It will not count: nobody wins or loses anything by it.")}</p>
    <//>`;
}
