// What to ask: the players and rules, or a position made by moving chips.
import { html, range } from "../lib/ui.js";
import { numbers, Select } from "../parts/controls.js";
import { ChipsEach, HouseRules } from "../parts/house.js";
import { words } from "../words.js";

const MAX_SEATS = 50;
const NO_TRIALS = { wins: "", seed: "" }; // they belong to the question that they were made for
const NEW_GAME = { position: "", turn: "", pot: "", ...NO_TRIALS };
const NO_HOUSE_RULES = { faces: "", ending: "", three_wilds: "", policy: "" };
const PRESETS = Object.fromEntries(
  Object.entries(words.rules.names)
    .filter(([preset]) => preset !== "house")
    .map(([preset, [name]]) => [preset, name]),
);

/** @param {{asked: Asked, ask: Ask, answer: Explored | null}} props */
export function Question({ asked, ask, answer }) {
  const text = words.explore;
  const chips = asked.chips ?? "3";
  const seats = asked.position
    ? asked.position.split(",", MAX_SEATS).map((held) => Number(held) || 0)
    : range(Math.max(2, Math.min(Math.trunc(Number(asked.players)) || 4, MAX_SEATS))).map(
        () => +chips,
      );
  const players = `${seats.length}`;
  // The fields show a house rule as it was asked, so that one that is refused can be taken back.
  return html`
    <section class="card" aria-label=${text.question}>
      <div class="row">
        <${Select} label=${text.players} value=${players} options=${numbers(2, MAX_SEATS)}
          onChange=${(/** @type {string} */ players) => ask({ ...NEW_GAME, players })} />
        <${ChipsEach} chips=${chips} onChange=${(/** @type {string} */ chips) => ask({ ...NEW_GAME, players, chips })} />
      </div>
      <${Select} label=${text.rules} value=${asked.rules ?? "boxed"} options=${PRESETS}
        onChange=${(/** @type {string} */ rules) => ask({ ...NO_HOUSE_RULES, ...NO_TRIALS, rules })} />
      ${
        answer &&
        html`
        <details>
          <summary>${words.rules.names.house[0]}</summary>
          <div class="stack">
            <${HouseRules} rules=${{ ...answer.rules, ...asked }} onChange=${(/** @type {Asked} */ changes) => ask({ ...NO_TRIALS, ...changes })} />
          </div>
        </details>`
      }
      <${Position} seats=${seats} asked=${asked} ask=${ask} />
    </section>`;
}

/** Chips move between a seat and the pot. @param {{seats: number[], asked: Asked, ask: Ask}} props */
function Position({ seats, asked, ask }) {
  const text = words.explore;
  const pot = Number(asked.pot) || 0;
  /** @param {Asked} changes */
  const arrange = (changes) => ask({ players: "", position: `${seats}`, ...NO_TRIALS, ...changes });
  /** @param {number} seat @param {number} by @param {string} label */
  const mover = (seat, by, label) => {
    const able = seats[seat] + by >= 0 && pot - by >= 0;
    const moved = seats.map((held, other) => held + (other === seat ? by : 0));
    return html`
      <button type="button" class="round" aria-label=${label} aria-disabled=${!able}
        onClick=${() => able && arrange({ position: `${moved}`, pot: `${pot - by}` })}>
        ${by > 0 ? "+" : "−"}
      </button>`;
  };
  return html`
    <details open=${Boolean(asked.position) || undefined}>
      <summary>${text.position}</summary>
      <div class="stack">
        <ol class="stack position">
          ${seats.map(
            (held, seat) => html`
              <li class="row">
                <span>${text.seat(seat + 1)}</span>
                ${mover(seat, -1, text.toPot(seat + 1))}
                <b><i class="chip" /> ${held}</b>
                ${mover(seat, 1, text.fromPot(seat + 1))}
              </li>`,
          )}
        </ol>
        <p role="status">${text.pot(pot)}</p>
        <${Select} label=${text.turn} value=${asked.turn ?? "1"} options=${numbers(1, seats.length)}
          onChange=${(/** @type {string} */ turn) => arrange({ turn })} />
        <button type="button" onClick=${() => ask({ ...NEW_GAME, players: `${seats.length}` })}>
          ${text.newGame}
        </button>
      </div>
    </details>`;
}
