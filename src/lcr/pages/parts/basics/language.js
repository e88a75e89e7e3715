import { LANGUAGES, pickLanguage } from "../../lib/language.js";
import { language, say } from "../../lib/say.js";
import { html, useState } from "../../lib/ui.js";
import { Icon } from "./icon.js";

/** Names each language in itself. In a menu it is only a globe. @param {{inMenu?: boolean}} props */
export function LanguagePicker({ inMenu }) {
  const [coming, setComing] = useState(/** @type {string | null} */ (null));
  /** @param {{currentTarget: HTMLSelectElement}} event */
  async function pick({ currentTarget: select }) {
    setComing(select.value);
    select.setCustomValidity("");
    if (!(await pickLanguage(select.value))) {
      select.setCustomValidity(
        say("That language did not load: check the network, and try again."),
      );
      select.reportValidity();
    }
    setComing(null);
  }
  return html`
    <span class=${inMenu ? "language button round" : "language row"}>
      <${Icon} name="language" />
      <select aria-label=${say("Language")} title=${say("Language")} value=${coming ?? language()} onChange=${pick}>
        ${LANGUAGES.map(({ tag, name }) => html`<option value=${tag} lang=${tag}>${name}</option>`)}
      </select>
    </span>`;
}
