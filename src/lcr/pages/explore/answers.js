// Who wins, and how long it takes, beside the same question under the boxed rules.
import { duration, percent, say, sayCount, sayMessage } from "../lib/say.js";
import { html, range } from "../lib/ui.js";
import { bySeat, Chart, inPercent, Numbers } from "./figure.js";

/** @param {ExploredOdds} odds */
const methodOf = (odds) => odds.provenance.map(sayMessage).join(" ");

/** @param {{odds: ExploredOdds, boxed?: ExploredOdds | null}} props */
export const Method = ({ odds, boxed }) =>
  html`<p class="small">${methodOf(odds)} ${boxed && html`<br />${say("Under the boxed rules: {method}", { method: methodOf(boxed) })}`}</p>`;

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
      <h2>${say("Who wins?")}</h2>
      <p>${say("A fair share is {share}. In a new game, seat 1 rolls first.", { share: percent(fair, 2) })} ${odds.nobody > 0 && say("Nobody wins {share} of games.", { share: percent(odds.nobody, odds.places) })}</p>
      <div class="figure">
        <${Chart} label=${say("Who wins?")} ...${bySeat(odds.win.length)} draw=${draw}
          shares=${[fair, ...shares, ...(boxed?.win ?? [])]}
          legend=${[["dot", say("Chance")], ["truth", say("Fair share")], ...(boxed ? [["ring", say("Boxed rules")]] : []), ...(reach ? [["band", say("95% interval")]] : [])]} />
        <${Numbers} name="chances" title=${say("Who wins?")} odds=${odds}
          columns=${[
            { heading: say("Seat"), show: String },
            { heading: say("Chance"), show: inPercent(odds.places) },
            ...(boxed ? [{ heading: say("Boxed rules"), show: inPercent(boxed.places) }] : []),
          ]}
          rows=${odds.win.map((chance, seat) => [seat + 1, chance, ...(boxed ? [boxed.win[seat]] : [])])} />
      </div>
      <${Method} odds=${odds} boxed=${boxed} />
    </section>`;
}

/** @param {Explored} answer */
export function Length({ odds, boxed, seconds_a_roll }) {
  if (!odds.p95_rolls) return html`<p class="card">${say("This game is already over.")}</p>`;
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
      <h2>${say("How long does it take?")}</h2>
      <p>
        ${sayCount(
          "A typical game takes {n} roll: {time} at {seconds} seconds a roll.",
          "A typical game takes {n} rolls: {time} at {seconds} seconds a roll.",
          odds.median_rolls,
          { time: duration(odds.median_rolls * seconds_a_roll), seconds: seconds_a_roll },
        )}
        ${" "}${sayCount("One game in 20 takes over {n} roll.", "One game in 20 takes over {n} rolls.", odds.p95_rolls)}
        ${" "}${boxed && sayCount("The boxed rules typically take {n} roll.", "The boxed rules typically take {n} rolls.", boxed.median_rolls)}
      </p>
      <div class="figure">
        <${Chart} label=${say("How long does it take?")} across=${say("Rolls")} span=${[first - 0.5, end - 0.5]} draw=${draw}
          ticks=${ticks.filter((rolls) => rolls >= first).map((rolls) => [rolls, `${rolls}`])}
          shares=${[0, ...[...odds.bars, ...(boxed?.bars ?? [])].map(({ share }) => share)]}
          legend=${[["dot", say("Share of games")], ...(boxed ? [["ring", say("Boxed rules")]] : [])]} />
        <${Numbers} name="length" title=${say("How long does it take?")} odds=${odds}
          columns=${[
            { heading: say("Rolls from"), show: String },
            { heading: say("To"), show: String },
            { heading: say("Share of games"), show: inPercent(Math.min(odds.places, 1)) },
            ...(boxed
              ? [{ heading: say("Boxed rules"), show: inPercent(Math.min(boxed.places, 1)) }]
              : []),
          ]}
          rows=${odds.bars.map(({ from, to, share }, bar) => [from, to, share, ...(boxed ? [boxed.bars[bar].share] : [])])} />
      </div>
      <${Method} odds=${odds} boxed=${boxed} />
    </section>`;
}
