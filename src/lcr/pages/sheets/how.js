import { gameInPlay, useParty } from "../lib/party.js";
import { html } from "../lib/ui.js";
import { Face, Pips } from "../parts/dice.js";
import { words } from "../words.js";

export function HowToPlay() {
  const { table } = useParty();
  const { rules } = gameInPlay(table) ?? table;
  const { how } = words;
  /** @param {string} kind */
  const row = (kind) => html`
    <tr>
      <th scope="row"><${Face} face=${kind} /><span class="unseen">${words.play.faces[kind]}</span></th>
      <td>${how.faces[kind] ?? how.wild[rules.wild]}</td>
      ${!rules.deck && html`<td>${[...rules.faces].map((face, pip) => face === kind && html`<${Pips} pips=${pip + 1} />`)}</td>`}
    </tr>`;
  return html`
    <div class="how">
      <p>${how.start(rules)}</p>
      <table>
        <thead>
          <tr>
            <th scope="col">${how.face}</th>
            <th scope="col">${how.does}</th>
            ${!rules.deck && html`<th scope="col">${how.pips}</th>`}
          </tr>
        </thead>
        <tbody>${rules.kinds.map(row)}</tbody>
      </table>
      <p>${how.zero} ${rules.takes && how.threeWilds[rules.three_wilds]}</p>
      <p><b>${how.endings[rules.ending]}</b></p>
    </div>`;
}
