import { gameInPlay, useParty } from "../lib/party.js";
import { useRulebook } from "../lib/rulebook.js";
import { say, sayMessage } from "../lib/say.js";
import { html } from "../lib/ui.js";
import { faceName, PictureFace, Pips } from "../parts/dice.js";

export function HowToPlay() {
  const rulebook = useRulebook(gameInPlay(useParty().table));
  if (!rulebook) return null;
  const [opening, ...rest] = rulebook.paragraphs.map(
    (sentences) => html`<p>${sentences.map(sayMessage).join(" ")}</p>`,
  );
  return html`<div class="how">${opening}<${Chart} rows=${rulebook.chart} />${rest}</div>`;
}

/** @param {{rows: FaceRow[]}} props */
function Chart({ rows }) {
  const hasPips = rows.some(({ pips }) => pips.length);
  /** @param {FaceRow} row */
  const row = ({ face, does, pips }) => html`
    <tr>
      <th scope="row"><${PictureFace} face=${face} /><span class="unseen">${faceName(face)}</span></th>
      <td>${sayMessage(does)}</td>
      ${hasPips && html`<td>${pips.map((pips) => html`<${Pips} pips=${pips} />`)}</td>`}
    </tr>`;
  return html`
    <table>
      <thead>
        <tr>
          <th scope="col">${say("Face")}</th>
          <th scope="col">${say("What it does")}</th>
          ${hasPips && html`<th scope="col">${say("Plain dice")}</th>`}
        </tr>
      </thead>
      <tbody>${rows.map(row)}</tbody>
    </table>`;
}
