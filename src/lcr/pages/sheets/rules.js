// The host's choice of rules. The server says which combinations make sense.
import { gameInPlay, useParty } from "../lib/party.js";
import { html } from "../lib/ui.js";
import { ChipsEach, HouseRules } from "../parts/house.js";
import { words } from "../words.js";

export function Rules() {
  const { table, you, send } = useParty();
  const { rules, length } = table;
  const text = words.rules;
  /** @param {object} changes */
  const change = (changes) => send({ do: "rules", ...changes });
  /** @param {string} preset */
  const button = (preset) => {
    const [name, gist] = text.names[preset] ?? [preset];
    return html`
      <button type="button" aria-pressed=${preset === rules.name} onClick=${() => change({ preset })}>
        <b>${name}</b> <span class="small">${gist}</span>
      </button>`;
  };
  return html`
    <p class="card" role="status">
      ${length ? text.length(length) : text.timing} ${gameInPlay(table) && words.host.nextGame}
    </p>
    <div class="presets" role="group" aria-label=${text.presets}>${you.host?.presets.map(button)}</div>
    <h3>${text.names.house[0]}</h3>
    <${ChipsEach} chips=${rules.chips} onChange=${(/** @type {string} */ chips) => change({ chips: Number(chips) })} />
    <${HouseRules} rules=${rules} onChange=${change} />`;
}
