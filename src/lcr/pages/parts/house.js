// The fields for house rules, on the host's sheet and in the odds explorer.
import { html, submitted } from "../lib/ui.js";
import { words } from "../words.js";
import { Field, numbers, Select } from "./controls.js";

const CHIPS = numbers(1, 20);
const text = words.rules;

/** @param {{chips: number | string, onChange: (chips: string) => void}} props */
export const ChipsEach = ({ chips, onChange }) =>
  html`<${Select} label=${text.chips} value=${`${chips}`} options=${CHIPS} onChange=${onChange} />`;

/** Only the fields that count under these rules. @param {{rules: Rules, onChange: (changes: Record<string, string>) => void}} props */
export function HouseRules({ rules, onChange }) {
  /** @param {"ending" | "three_wilds" | "policy"} field @param {string} label @param {Record<string, string>} options */
  const select = (field, label, options) => html`
    <${Select} label=${label} value=${rules[field]} options=${options}
      onChange=${(/** @type {string} */ value) => onChange({ [field]: value })} />`;
  return html`
    ${select("ending", text.ending, text.endings)}
    ${rules.takes && select("three_wilds", text.threeWilds, text.threeWildses)}
    ${rules.takes && select("policy", text.policy, text.policies)}
    ${
      !rules.deck &&
      html`
      <form class="row" key=${rules.faces} onSubmit=${submitted(onChange)}>
        <${Field} label=${text.faces} name="faces" defaultValue=${rules.faces} maxlength="40" />
        <button>${words.save}</button>
      </form>`
    }`;
}
