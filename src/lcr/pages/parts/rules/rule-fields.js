// The form for house rules, on the host's sheet and in the odds explorer. It knows no rule by name.

import { say, sayMessage } from "../../lib/say.js";
import { html, submitted } from "../../lib/ui.js";
import { Field, numbers, Select, Switch } from "../basics/controls.js";

/** @typedef {RuleField["value"]} Value */

/**
 * A rulebook's fields, where they apply. `values` go in place of the rulebook's own.
 * @param {{fields: RuleField[], values?: Record<string, unknown>, onChange: (changes: Record<string, Value>) => void}} props
 */
export const RuleFields = ({ fields, values = {}, onChange }) =>
  fields
    .filter((field) => field.applies)
    .map(
      (field) => html`
        <${Control} key=${field.name} field=${field} value=${`${values[field.name] ?? field.value}`}
          set=${(/** @type {Value} */ value) => onChange({ [field.name]: value })} />`,
    );

/** @param {{field: RuleField, value: string, set: (value: Value) => void}} props */
function Control({ field, value, set }) {
  const label = sayMessage(field.label);
  if (field.kind === "switch")
    return html`<${Switch} label=${label} on=${value === "true"} onChange=${set} />`;
  if (field.span)
    return html`
      <${Select} label=${label} value=${value} options=${numbers(...field.span)}
        onChange=${(/** @type {string} */ picked) => set(Number(picked))} />`;
  if (field.kind === "choice") {
    const options = field.choices.map((choice) => [choice.value, sayMessage(choice.label)]);
    return html`<${Select} label=${label} value=${value} options=${Object.fromEntries(options)} onChange=${set} />`;
  }
  return html`
    <form class="row" key=${value} onSubmit=${submitted((typed) => set(typed[field.name]))}>
      <${Field} label=${label} name=${field.name} defaultValue=${value} maxlength="40" dir="ltr" />
      <button>${say("Save")}</button>
    </form>`;
}
