// The host's choice of rules. The server says which combinations make sense.
import { gameInPlay, useParty } from "../lib/party.js";
import { html, range, submitted } from "../lib/ui.js";
import { Field, Select } from "../parts/controls.js";
import { words } from "../words.js";

const CHIPS = Object.fromEntries(range(20).map((less) => [less + 1, `${less + 1}`]));

export function HouseRules() {
  const { table, you, send } = useParty();
  const { rules, length } = table;
  const text = words.rules;
  /** @param {object} changes */
  const change = (changes) => send({ do: "rules", ...changes });
  /** @param {"ending" | "three_wilds" | "policy"} field @param {string} label @param {Record<string, string>} options */
  const select = (field, label, options) => html`
    <${Select} label=${label} value=${rules[field]} options=${options}
      onChange=${(/** @type {string} */ value) => change({ [field]: value })} />`;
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
    <${Select} label=${text.chips} value=${`${rules.chips}`} options=${CHIPS}
      onChange=${(/** @type {string} */ chips) => change({ chips: Number(chips) })} />
    ${select("ending", text.ending, text.endings)}
    ${rules.takes && select("three_wilds", text.threeWilds, text.threeWildses)}
    ${rules.takes && select("policy", text.policy, text.policies)}
    ${
      !rules.deck &&
      html`
      <form class="row" key=${rules.faces} onSubmit=${submitted(change)}>
        <${Field} label=${text.faces} name="faces" defaultValue=${rules.faces} required maxlength="40" />
        <button>${words.save}</button>
      </form>`
    }`;
}
