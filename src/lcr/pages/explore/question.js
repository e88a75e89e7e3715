// What to ask: the players and rules, or a position made by moving chips.

import { say, sayCount, sayMessage } from "../lib/say.js";
import { html, range } from "../lib/ui.js";
import { numbers, Select } from "../parts/controls.js";
import { RuleFields } from "../parts/rule-fields.js";

const MAX_SEATS = 50;
const NO_TRIALS = { wins: "", seed: "" }; // they belong to the question that they were made for
const NEW_GAME = { position: "", turn: "", pot: "", ...NO_TRIALS };

/** @param {{asked: Asked, ask: Ask, rulebook?: Rulebook}} props */
export function Question({ asked, ask, rulebook }) {
  const chips = asked.chips ?? "3";
  const seats = asked.position
    ? asked.position.split(",", MAX_SEATS).map((held) => Number(held) || 0)
    : range(Math.max(2, Math.min(Math.trunc(Number(asked.players)) || 4, MAX_SEATS))).map(
        () => +chips,
      );
  const players = `${seats.length}`;
  const fields = rulebook?.fields ?? [];
  const houseRules = fields.filter(({ name }) => name !== "chips");
  const noHouseRules = Object.fromEntries(houseRules.map(({ name }) => [name, ""]));
  const presets = rulebook?.presets.map(({ name, label }) => [name, sayMessage(label)]);
  // The fields show a house rule as it was asked, so that one that is refused can be taken back.
  return html`
    <section class="card" aria-label=${say("The question")}>
      <div class="row">
        <${Select} label=${say("Players")} value=${players} options=${numbers(2, MAX_SEATS)}
          onChange=${(/** @type {string} */ players) => ask({ ...NEW_GAME, players })} />
        <${RuleFields} fields=${fields.filter(({ name }) => name === "chips")} values=${asked}
          onChange=${(/** @type {Changes} */ chips) => ask({ ...NEW_GAME, players, ...chips })} />
      </div>
      ${
        presets &&
        html`
        <${Select} label=${say("Rules")} value=${asked.rules ?? "boxed"} options=${Object.fromEntries(presets)}
          onChange=${(/** @type {string} */ rules) => ask({ ...noHouseRules, ...NO_TRIALS, rules })} />
        <details>
          <summary>${say("House rules")}</summary>
          <div class="stack">
            <${RuleFields} fields=${houseRules} values=${asked} onChange=${(/** @type {Changes} */ changes) => ask({ ...NO_TRIALS, ...changes })} />
          </div>
        </details>`
      }
      <${Position} seats=${seats} asked=${asked} ask=${ask} />
    </section>`;
}

/** Chips move between a seat and the pot. @param {{seats: number[], asked: Asked, ask: Ask}} props */
function Position({ seats, asked, ask }) {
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
      <summary>${say("Set up a position")}</summary>
      <div class="stack">
        <ol class="stack position">
          ${seats.map(
            (held, seat) => html`
              <li class="row">
                <span>${say("Seat {seat}", { seat: seat + 1 })}</span>
                ${mover(seat, -1, say("Move a chip from seat {seat} to the pot", { seat: seat + 1 }))}
                <b><i class="chip" /> ${held}</b>
                ${mover(seat, 1, say("Move a chip from the pot to seat {seat}", { seat: seat + 1 }))}
              </li>`,
          )}
        </ol>
        <p role="status">${sayCount("{n} chip is in the pot.", "{n} chips are in the pot.", pot)} ${say("Chips move by way of the pot.")}</p>
        <${Select} label=${say("The seat to roll")} value=${asked.turn ?? "1"} options=${numbers(1, seats.length)}
          onChange=${(/** @type {string} */ turn) => arrange({ turn })} />
        <button type="button" onClick=${() => ask({ ...NEW_GAME, players: `${seats.length}` })}>
          ${say("Back to a new game")}
        </button>
      </div>
    </details>`;
}
