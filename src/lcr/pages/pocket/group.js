// Who is playing: a line for each name, and always an empty line for the next.
import { recall, remember } from "../lib/memory.js";
import { say } from "../lib/say.js";
import { html, range, useRef } from "../lib/ui.js";
import { IconButton } from "../parts/basics/controls.js";
import { LOOKS, Mascot } from "../parts/pieces/mascot.js";

/** @typedef {Pick<Seat, "name" | "look" | "computer">} Member */
/** @typedef {{seats: Member[], real_dice: boolean}} Group */
/** @typedef {import("./facts.js").Limits} Limits */

/** @param {Group} group */
export function rememberGroup({ seats, real_dice }) {
  const members = seats.map(({ name, look, computer }) => ({ name, look, computer }));
  remember("pocket.group", JSON.stringify({ seats: members, real_dice }));
}

/** @returns {Group} */
export function lastGroup() {
  try {
    const { seats, real_dice } = JSON.parse(recall("pocket.group") ?? "");
    return { seats: seats.filter(isFilled), real_dice: Boolean(real_dice) };
  } catch {
    return { seats: [], real_dice: false };
  }
}

/** @param {Member} member */
export const isFilled = ({ name, computer }) => computer || name.trim() !== "";

/** The first of these looks that nobody has. @param {Member[]} seats @param {number[]} looks */
const free = (seats, looks) => looks.find((look) => seats.every((seat) => seat.look !== look));

/** With empty lines enough for a game, and one at the end. @param {Member[]} seats @param {Limits} limits */
function padded(seats, { least, most }) {
  const lines = [...seats];
  while (lines.length < least || (lines.length < most && isFilled(lines[lines.length - 1])))
    lines.push({ name: "", look: free(lines, range(most + 1)) ?? 0, computer: false });
  return lines;
}

/** @param {{seats: Member[], limits: Limits, onChange: (seats: Member[]) => void}} props */
export function Members({ seats, limits, onChange }) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const lines = padded(seats, limits);
  const filled = lines.filter(isFilled);

  /** @param {number} at @param {Partial<Member>} change */
  const edit = (at, change) =>
    onChange(lines.map((line, place) => (place === at ? { ...line, ...change } : line)));

  function addComputer() {
    const robots = range(limits.most).map((n) => -1 - n);
    onChange([...filled, { name: "", look: free(lines, robots) ?? -1, computer: true }]);
  }

  /** Enter goes on to the next name. On an empty line it starts the game. @param {KeyboardEvent} event */
  function goOn(event) {
    const fields = [...(list.current?.querySelectorAll("input") ?? [])];
    const at = fields.indexOf(/** @type {HTMLInputElement} */ (event.target));
    if (event.key !== "Enter" || event.isComposing || !fields[at].value || !fields[at + 1]) return;
    event.preventDefault();
    fields[at + 1].focus();
  }

  /** @param {Member} member @param {number} at */
  function person({ name, look }, at) {
    const number = at + 1;
    const nextLooks = range(LOOKS).map((step) => (look + step) % LOOKS);
    return html`
      <button type="button" class="animal" data-repeats aria-label=${say("Change the animal of player {number}", { number })}
        onClick=${() => edit(at, { look: free(lines, nextLooks) ?? look })}><${Mascot} look=${look} /></button>
      <input value=${name} dir="auto" aria-label=${say("Player {number}", { number })} placeholder=${say("Player {number}", { number })}
        autocomplete="off" autocapitalize="words" spellcheck=${false} enterkeyhint=${name ? "next" : "go"} onKeyDown=${goOn}
        onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => edit(at, { name: event.currentTarget.value })} />`;
  }

  /** @param {Member} member @param {number} at */
  const line = (member, at) => html`
    <li class="row">
      ${member.computer ? html`<span class="animal"><${Mascot} look=${member.look} /></span><p>${say("Computer player")}</p>` : person(member, at)}
      ${
        isFilled(member) &&
        html`<${IconButton} icon="close" label=${say("Remove player {number}", { number: at + 1 })}
          onClick=${() => onChange(filled.filter((other) => other !== member))} />`
      }
    </li>`;

  return html`
    <ol class="members" ref=${list}>${lines.map(line)}</ol>
    ${
      filled.length < limits.most &&
      html`<button type="button" onClick=${addComputer}><${Mascot} look=${-1} />${say("Add a computer player")}</button>`
    }`;
}
