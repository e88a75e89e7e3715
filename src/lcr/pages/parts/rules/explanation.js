// A rule set in words and as a chart, for the screen and for paper.
import { prose, say, sayMessage } from "../../lib/say.js";
import { html } from "../../lib/ui.js";
import { faceName, PictureFace, Pips } from "../pieces/dice.js";

/** The chart belongs after the first. @param {Rulebook} rulebook */
export const paragraphsOf = ({ paragraphs }) =>
  paragraphs.map((sentences) => html`<p>${prose(...sentences)}</p>`);

/** @param {{rows: FaceRow[]}} props */
export function FaceChart({ rows }) {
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
      <caption class="small">${say("L stands for Left, C for Center and R for Right.")}</caption>
      <thead>
        <tr>
          <th scope="col">${say("Face")}</th>
          <th scope="col">${say("What it does")}</th>
          ${hasPips && html`<th scope="col">${say("Ordinary dice")}</th>`}
        </tr>
      </thead>
      <tbody>${rows.map(row)}</tbody>
    </table>`;
}
