// A chart's frame, and the table that stands beside every chart.
import { number, percent, say } from "../lib/say.js";
import { html, range } from "../lib/ui.js";

const PLOT = { left: 54, top: 10, width: 330, height: 180 };

/** @typedef {(value: number) => number} Scale */
/** @typedef {{heading: string, show: (value: number) => string}} Column */

/** About five round shares that span these. @param {number[]} shares */
function shareTicks(shares) {
  const [least, most] = [Math.min(...shares), Math.max(...shares)];
  const steps = [0.0005, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2];
  const step = steps.find((size) => size * 5 >= most - least) ?? 0.2;
  const first = Math.floor(least / step);
  return range(Math.max(Math.ceil(most / step) - first, 1) + 1).map((n) => (first + n) * step);
}

/**
 * Shares up the side, wide enough for `shares`. `draw` is given the two scales.
 * @param {{label: string, across: string, span: [number, number], ticks: [number, string][],
 *   shares: number[], legend: [string, string][], draw: (x: Scale, y: Scale) => unknown}} props
 */
export function Chart({ label, across, span: [from, to], ticks, shares, legend, draw }) {
  const levels = shareTicks(shares);
  const [low, high] = [levels[0], levels[levels.length - 1]];
  /** @type {Scale} */
  const x = (value) => PLOT.left + (PLOT.width * (value - from)) / (to - from || 1);
  /** @type {Scale} */
  const y = (share) => PLOT.top + (PLOT.height * (high - share)) / (high - low);
  return html`
    <figure class="chart">
      <svg viewBox="0 0 400 234" role="img" aria-label=${label}>
        ${levels.map(
          (share) => html`
            <line class="grid" x1=${x(from)} x2=${x(to)} y1=${y(share)} y2=${y(share)} />
            <text x=${x(from) - 6} y=${y(share) + 4} text-anchor="end">${number(share, { style: "percent", maximumFractionDigits: 2 })}</text>`,
        )}
        ${ticks.map(([at, name]) => html`<text x=${x(at)} y="209" text-anchor="middle">${name}</text>`)}
        <text x=${x((from + to) / 2)} y="229" text-anchor="middle">${across}</text>
        ${draw(x, y)}
      </svg>
      <figcaption class="small">
        ${legend.map(([mark, name]) => html`<span><i class="key ${mark}" />${name}</span>`)}
      </figcaption>
    </figure>`;
}

/** The frame for one mark a seat. @param {number} seats */
export const bySeat = (seats) => ({
  across: say("Seat"),
  span: [0.5, seats + 0.5],
  ticks: range(seats)
    .map((seat) => [seat + 1, `${seat + 1}`])
    .filter((_, seat) => seats <= 14 || seat === 0 || seat % 5 === 4),
});

/** @param {number} places @returns {(share: number) => string} */
export const inPercent = (places) => (share) => percent(share, places);

/**
 * The download has the numbers unrounded, with the method and error of the prediction.
 * @param {{name: string, title: string, columns: Column[], rows: number[][], odds: ExploredOdds}} props
 */
export function Numbers({ name, title, columns, rows, odds }) {
  const headings = [...columns.map(({ heading }) => `"${heading}"`), "method", "error"];
  const lines = [headings, ...rows.map((row) => [...row, odds.method, odds.error])];
  const csv = `data:text/csv;charset=utf-8,${encodeURIComponent(`${lines.join("\r\n")}\r\n`)}`;
  return html`
    <div class="numbers stack">
      <div role="region" aria-label=${say("{title} As a table", { title })} tabindex="0">
        <table>
          <thead><tr>${columns.map(({ heading }) => html`<th scope="col">${heading}</th>`)}</tr></thead>
          <tbody>
            ${rows.map(
              ([first, ...rest]) => html`
                <tr>
                  <th scope="row">${columns[0].show(first)}</th>
                  ${rest.map((value, at) => html`<td>${columns[at + 1].show(value)}</td>`)}
                </tr>`,
            )}
          </tbody>
        </table>
      </div>
      <a class="button" href=${csv} download="lcr-${name}.csv">${say("Download CSV")}</a>
    </div>`;
}
