// Who wins, and how long it takes, beside the same question under the boxed rules.
import { html, range } from "../lib/ui.js";
import { words } from "../words.js";
import { bySeat, Chart, Numbers, percent } from "./figure.js";

const text = words.explore;

/** @param {{odds: ExploredOdds, boxed?: ExploredOdds | null}} props */
export const Method = ({ odds, boxed }) =>
  html`<p class="small">${text.method(odds)} ${boxed && html`<br />${text.forBoxed} ${text.method(boxed)}`}</p>`;

/** @param {Explored} answer */
export function Chances({ odds, boxed }) {
  const fair = (1 - odds.nobody) / odds.win.length;
  const size = odds.win.length > 20 ? 2.5 : 6;
  const reach = odds.games ? odds.error : 0;
  /** @type {(x: import("./figure.js").Scale, y: import("./figure.js").Scale) => unknown} */
  const draw = (x, y) => html`
    <line class="truth" x1=${x(0.5)} x2=${x(odds.win.length + 0.5)} y1=${y(fair)} y2=${y(fair)} />
    ${odds.win.map(
      (chance, seat) => html`
        <line class="stem" x1=${x(seat + 1)} x2=${x(seat + 1)} y1=${y(fair)} y2=${y(chance)} />
        ${reach > 0 && html`<rect class="band" x=${x(seat + 1) - size} width=${2 * size} y=${y(chance + reach)} height=${y(0) - y(2 * reach)} />`}
        ${boxed && html`<circle class="ring" cx=${x(seat + 1)} cy=${y(boxed.win[seat])} r=${size} />`}
        <circle class="dot" cx=${x(seat + 1)} cy=${y(chance)} r=${size} />`,
    )}`;
  const shares = odds.win.flatMap((chance) => [Math.max(chance - reach, 0), chance + reach]);
  return html`
    <section class="card">
      <h2>${text.chances}</h2>
      <p>${text.fair(percent(2)(fair))} ${odds.nobody > 0 && text.nobody(percent(odds.places)(odds.nobody))}</p>
      <div class="figure">
        <${Chart} label=${text.chances} ...${bySeat(odds.win.length)} draw=${draw}
          shares=${[fair, ...shares, ...(boxed?.win ?? [])]}
          legend=${[["dot", text.chance], ["truth", text.fairShare], ...(boxed ? [["ring", text.boxed]] : []), ...(reach ? [["band", text.error]] : [])]} />
        <${Numbers} name="chances" title=${text.chances} odds=${odds}
          columns=${[
            { heading: text.seatHeading, show: String },
            { heading: text.chance, show: percent(odds.places) },
            ...(boxed ? [{ heading: text.boxed, show: percent(boxed.places) }] : []),
          ]}
          rows=${odds.win.map((chance, seat) => [seat + 1, chance, ...(boxed ? [boxed.win[seat]] : [])])} />
      </div>
      <${Method} odds=${odds} boxed=${boxed} />
    </section>`;
}

/** @param {Explored} answer */
export function Length({ odds, boxed, seconds_a_roll }) {
  if (!odds.p95_rolls) return html`<p class="card">${text.over}</p>`;
  const [first, end] = [odds.bars[0].from, odds.bars[odds.bars.length - 1].to + 1];
  const step = [1, 2, 5].map(
    (n) => n * 10 ** Math.floor(Math.log10(Math.max((end - first) / 5, 1))),
  );
  const every = step.find((size) => size * 6 >= end - first) ?? step[0] * 10;
  const ticks = range(Math.ceil(end / every)).map((n) => n * every);
  /** @type {(x: import("./figure.js").Scale, y: import("./figure.js").Scale) => unknown} */
  const draw = (x, y) => html`
    ${odds.bars.map(
      ({ from, to, share }) =>
        html`<rect class="dot" x=${x(from - 0.5) + 0.5} width=${x(to + 1) - x(from) - 1} y=${y(share)} height=${y(0) - y(share)} />`,
    )}
    ${boxed && html`<polyline class="ring" points=${boxed.bars.map(({ from, to, share }) => `${x(from - 0.5)},${y(share)} ${x(to + 0.5)},${y(share)}`).join(" ")} />`}`;
  return html`
    <section class="card">
      <h2>${text.length}</h2>
      <p>${text.lasts(odds, seconds_a_roll)} ${boxed && text.boxedLasts(boxed)}</p>
      <div class="figure">
        <${Chart} label=${text.length} across=${text.rolls} span=${[first - 0.5, end - 0.5]} draw=${draw}
          ticks=${ticks.filter((rolls) => rolls >= first).map((rolls) => [rolls, `${rolls}`])}
          shares=${[0, ...[...odds.bars, ...(boxed?.bars ?? [])].map(({ share }) => share)]}
          legend=${[["dot", text.ofGames], ...(boxed ? [["ring", text.boxed]] : [])]} />
        <${Numbers} name="length" title=${text.length} odds=${odds}
          columns=${[
            { heading: text.rollsFrom, show: String },
            { heading: text.rollsTo, show: String },
            { heading: text.ofGames, show: percent(Math.min(odds.places, 1)) },
            ...(boxed ? [{ heading: text.boxed, show: percent(Math.min(boxed.places, 1)) }] : []),
          ]}
          rows=${odds.bars.map(({ from, to, share }, bar) => [from, to, share, ...(boxed ? [boxed.bars[bar].share] : [])])} />
      </div>
      <${Method} odds=${odds} boxed=${boxed} />
    </section>`;
}
