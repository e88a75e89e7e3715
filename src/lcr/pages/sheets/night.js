// The night so far: its standings, its games, and their receipts.
import { placeOf, useParty } from "../lib/party.js";
import { html, useEffect, useState } from "../lib/ui.js";
import { Confirm } from "../parts/controls.js";
import { Standings } from "../parts/standings.js";
import { words } from "../words.js";

export function Night() {
  const { table, you, send, open } = useParty();
  const isSeated = !table.closed && placeOf(table, you.name) >= 0;
  const leave = async () => (await send({ do: "leave", name: you.name })) && open(null);
  return html`
    <${Standings} />
    ${isSeated && html`<${Confirm} label=${words.join.leave} sure=${words.join.leaveSure} onSure=${leave} />`}`;
}

export const History = () => html`
  <${Games} details=${(/** @type {PastGame} */ game) => html`<span>${words.night.outcome(game)}</span>`} />`;

export function CheckTheDice() {
  const { table, you, ask } = useParty();
  /** @param {number} number */
  async function download(number) {
    const receipt = await ask(`/games/${number}/receipt`, {});
    if (receipt) save(words.check.file(table.code, number), JSON.stringify(receipt, null, 2));
  }
  /** @param {PastGame} game */
  const details = ({ number, commitment, ended }) => html`
    <span class="small">${words.check.commitment} <code>${commitment}</code></span>
    ${
      ended &&
      (you.name || you.host) &&
      html`
      <button type="button" onClick=${() => download(number)}>${words.check.receipt(number)}</button>`
    }`;
  return html`
    <p>${words.check.why} ${table.cutter && words.check.cutBy(table.cutter)}</p>
    <p class="small">${words.check.how}</p>
    <${Games} details=${details} />`;
}

/** The night's games, newest first, a page at a time. @param {{details: (game: PastGame) => unknown}} props */
function Games({ details }) {
  const { table, ask } = useParty();
  const [games, setGames] = useState(/** @type {PastGame[]} */ ([]));
  const oldest = games[games.length - 1]?.number;
  const more = async () => setGames([...games, ...((await ask(`/games?before=${oldest}`)) ?? [])]);
  useEffect(() => {
    ask("/games").then((page) => setGames(page ?? []));
  }, [table.game?.number, table.game?.ended]);
  if (!table.game) return html`<p>${words.night.noGames}</p>`;
  return html`
    <ol class="stack">
      ${games.map((game) => html`<li class="card"><b>${words.game(game.number)}</b>${details(game)}</li>`)}
    </ol>
    ${oldest > 1 && html`<button type="button" onClick=${more}>${words.night.earlier}</button>`}`;
}

/** @param {string} name @param {string} text */
function save(name, text) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.click();
}
