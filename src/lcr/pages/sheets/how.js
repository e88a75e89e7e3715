import { gameInPlay, useParty } from "../lib/party.js";
import { useRulebook } from "../lib/rulebook.js";
import { html } from "../lib/ui.js";
import { LanguagePicker } from "../parts/basics/language.js";
import { FaceChart, paragraphsOf } from "../parts/rules/explanation.js";
import { PrintRuleCard } from "../parts/rules/rule-card.js";

export function HowToPlay() {
  const rulebook = useRulebook(gameInPlay(useParty().table));
  if (!rulebook) return null;
  const [opening, ...rest] = paragraphsOf(rulebook);
  return html`
    <${LanguagePicker} />
    <div class="how">${opening}<${FaceChart} rows=${rulebook.chart} />${rest}</div>
    <${PrintRuleCard} rulebook=${rulebook} />`;
}
