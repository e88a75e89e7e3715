// The night so far: its standings, its games, and their receipts.
import { useAnswer } from "../lib/answer.js";
import { saveFile } from "../lib/files.js";
import { isOneDevice, playerOf, useParty } from "../lib/party.js";
import { prose, say, sayCount } from "../lib/say.js";
import { html, useState } from "../lib/ui.js";
import { Confirm } from "../parts/basics/confirm.js";
import { Standings } from "../parts/news/standings.js";

export function Night() {
  const { table, you, send, open } = useParty();
  const isSeated = !table.closed && playerOf(you) !== null;
  const leave = async () => (await send({ do: "leave", name: you.name })) && open(null);
  return html`
    <${Standings} />
    ${
      isSeated &&
      html`
      <${Confirm} label=${say("Leave the table")} question=${say("Leave the table?")} sure=${say("Yes, leave")} onSure=${leave}>
        ${you.state === "playing" && html`<p>${say("Your seat rolls by itself until this game ends, and the game counts.")}</p>`}
        <p>${say("You keep your score, and can join again on this phone.")}</p>
      <//>`
    }`;
}

export const History = () => html`
  <${Games} details=${(/** @type {PastGame} */ game) => html`<span>${outcome(game)} · ${game.declared ? say("Entered by the host") : sayCount("{n} roll", "{n} rolls", game.rolls)}</span>`} />`;

/** @param {PastGame} game */
function outcome({ ended, voided, winner }) {
  if (winner) return say("{name} won", { name: winner });
  if (voided) return say("Voided");
  if (!ended) return say("In play");
  return ended === "abandoned" ? say("Abandoned") : say("Nobody won");
}

export function CheckTheDice() {
  const { table, you, ask } = useParty();
  /** @param {number} number */
  async function download(number) {
    const receipt = await ask("receipt", { number });
    const name = ["lcr", table.code, "game", number].filter(Boolean).join("-");
    if (receipt) saveFile(`${name}.json`, JSON.stringify(receipt, null, 2));
  }
  /** @param {PastGame} game */
  const details = ({ number, commitment, ended }) => html`
    <span class="small">${say("Commitment")} <code>${commitment}</code></span>
    ${
      ended &&
      (you.name || you.host) &&
      html`
      <button type="button" onClick=${() => download(number)}>${say("Receipt for game {number}", { number })}</button>`
    }`;
  return html`
    <p>${prose(say("Every roll is fixed by a secret before the game starts. The commitment is that secret’s fingerprint, and the receipt reveals the secret afterwards."), table.cutter && say("{name}’s phone added its own randomness to the latest game, like cutting a deck of cards.", { name: table.cutter }))}</p>
    <p class="small">${prose(isOneDevice(table) ? say("Anyone can check a receipt from the first screen.") : say("Check a receipt with lcr verify."), say("Once a receipt has been downloaded, that game’s rolls cannot be undone."))}</p>
    <${Games} details=${details} />`;
}

/** The night's games, newest first, a page at a time. @param {{details: (game: PastGame) => unknown}} props */
function Games({ details }) {
  const { table, lookUp } = useParty();
  const [pages, setPages] = useState(1);
  async function load() {
    const games = await lookUp("games");
    for (let page = 1; page < pages && oldestOf(games) > 1; page++)
      games.push(...(await lookUp("games", { before: oldestOf(games) })));
    return games;
  }
  const { answer: games, refused } = useAnswer(load, [table.version, pages]);
  if (!table.game) return html`<p>${say("No game has been played yet.")}</p>`;
  if (!games)
    return html`<p role="status">${refused?.kind === "refused" ? refused.message : say("Fetching the games…")}</p>`;
  return html`
    <ol class="stack">
      ${games.map((game) => html`<li class="card"><b>${say("Game {number}", { number: game.number })}</b>${details(game)}</li>`)}
    </ol>
    ${oldestOf(games) > 1 && html`<button type="button" onClick=${() => setPages(pages + 1)}>${say("Earlier games")}</button>`}`;
}

/** @param {PastGame[]} games */
const oldestOf = (games) => games[games.length - 1]?.number ?? 1;
