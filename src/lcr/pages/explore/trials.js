// Games that were really played, by the computer or by the class, beside the prediction.
import { html, range, submitted, useEffect, useState, wantsStillness } from "../lib/ui.js";
import { Field, Select } from "../parts/controls.js";
import { words } from "../words.js";
import { Method } from "./answers.js";
import { bySeat, Chart, Numbers, percent } from "./figure.js";

const STEP = 160; // ms between one batch of games and the next
const text = words.explore;

/** @param {{name: string, title: string, tally: Tally, odds: ExploredOdds}} props */
const TallyNumbers = ({ name, title, tally, odds }) => html`
  <${Numbers} name=${name} title=${title} odds=${odds}
    columns=${[
      { heading: text.seatHeading, show: String },
      { heading: text.wins, show: String },
      {
        heading: text.predicted,
        show: (/** @type {number} */ wins) => wins.toFixed(wins < 100 ? 1 : 0),
      },
      { heading: text.usualFrom, show: String },
      { heading: text.usualTo, show: String },
    ]}
    rows=${odds.win.map((chance, seat) => {
      const { wins, low, high } = tally.seats[seat];
      return [seat + 1, wins, chance * tally.games, low, high];
    })} />`;

/** Counts up to `steps`, afresh for each `run`. @param {number} steps @param {unknown} run */
function useReveal(steps, run) {
  const [shown, setShown] = useState(steps);
  useEffect(() => {
    setShown(wantsStillness() ? steps : 1);
    const timer = setInterval(() => setShown((so) => Math.min(so + 1, steps)), STEP);
    return () => clearInterval(timer);
  }, [steps, run]);
  return Math.max(1, Math.min(shown, steps));
}

/** @param {Explored & {ask: Ask}} props */
export function ManyGames({ odds, played, ask }) {
  const [picked, setPicked] = useState("1");
  const seat = Math.min(Number(picked), odds.win.length) - 1;
  const soFar = played.slice(0, useReveal(played.length, JSON.stringify(played[0])));
  const latest = soFar[soFar.length - 1];
  const options = Object.fromEntries(odds.win.map((_, n) => [n + 1, text.seat(n + 1)]));
  return html`
    <section class="card">
      <h2>${text.many}</h2>
      <p>${text.manyGist}</p>
      <div class="row fields">
        <button type="button" class="primary" onClick=${() => ask({ seed: `${Math.floor(Math.random() * 1e6)}` })}>
          ${text.play}
        </button>
        ${latest && html`<${Select} label=${text.follow} value=${`${seat + 1}`} options=${options} onChange=${setPicked} />`}
      </div>
      ${
        latest &&
        html`
        <p><b>${text.after(latest.games, seat + 1, percent(1)(latest.seats[seat].wins / latest.games))}</b></p>
        <div class="figure">
          <${Settling} played=${played} soFar=${soFar} seat=${seat} chance=${odds.win[seat]} />
          <${TallyNumbers} name="many-games" title=${text.many} tally=${latest} odds=${odds} />
        </div>
        <${Method} odds=${odds} />`
      }
    </section>`;
}

/** One seat's share against the number of games, each step ten times the last. @param {{played: Tally[], soFar: Tally[], seat: number, chance: number}} props */
function Settling({ played, soFar, seat, chance }) {
  const [from, to] = [played[0], played[played.length - 1]].map(({ games }) => Math.log10(games));
  /** @param {Tally[]} tallies @param {"wins" | "low" | "high"} what */
  const shares = (tallies, what) =>
    tallies.map(({ games, seats }) => [Math.log10(games), seats[seat][what] / games]);
  const band = [...shares(played, "high"), ...shares(played, "low").reverse()];
  /** @type {(x: import("./figure.js").Scale, y: import("./figure.js").Scale) => unknown} */
  const draw = (x, y) => {
    const points = (/** @type {number[][]} */ line) =>
      line.map(([at, share]) => `${x(at)},${y(share)}`).join(" ");
    return html`
      <polygon class="band" points=${points(band)} />
      <line class="truth" x1=${x(from)} x2=${x(to)} y1=${y(chance)} y2=${y(chance)} />
      <polyline class="trace" points=${points(shares(soFar, "wins"))} />`;
  };
  const ticks = range(6).filter((power) => power >= from && power <= to);
  return html`
    <${Chart} label=${text.many} across=${text.games} span=${[from, to]} draw=${draw}
      ticks=${ticks.map((power) => [power, (10 ** power).toLocaleString(words.language)])}
      shares=${[...band, ...shares(played, "wins")].map(([, share]) => share)}
      legend=${[["trace", text.observed], ["truth", text.predicted], ["band", text.usual]]} />`;
}

/** @param {Explored & {ask: Ask, typed?: string}} props */
export function OwnGames({ odds, rules, wins: tally, ask, typed = "" }) {
  const labels = odds.win.map((_, seat) => text.seat(seat + 1));
  if (rules.ending === "final-roll") labels.push(text.unwon);
  const compare = submitted((fields) => {
    const wins = Object.values(fields).map(Number);
    ask({ wins: wins.some(Boolean) ? `${wins}` : "" });
  });
  return html`
    <section class="card">
      <h2>${text.own}</h2>
      <p>${text.ownGist}</p>
      <form class="row fields" key=${typed} onSubmit=${compare}>
        ${labels.map(
          (label, seat) =>
            html`<${Field} label=${label} name=${seat} type="number" min="0" max="100000" defaultValue=${typed.split(",")[seat] ?? ""} />`,
        )}
        <button class="primary">${text.compare}</button>
      </form>
      <p role="status"><b>${tally && text.verdict(tally)}</b></p>
      ${
        tally &&
        html`
        <div class="figure">
          <${Observed} tally=${tally} odds=${odds} />
          <${TallyNumbers} name="our-games" title=${text.own} tally=${tally} odds=${odds} />
        </div>
        <${Method} odds=${odds} />`
      }
    </section>`;
}

/** @param {{tally: Tally, odds: ExploredOdds}} props */
function Observed({ tally: { games, seats }, odds }) {
  /** @type {(x: import("./figure.js").Scale, y: import("./figure.js").Scale) => unknown} */
  const draw = (x, y) =>
    odds.win.map((chance, seat) => {
      const [left, right] = [x(seat + 0.7), x(seat + 1.3)];
      const { wins, low, high } = seats[seat];
      return html`
        <rect class="band" x=${left} width=${right - left} y=${y(high / games)} height=${y(low / games) - y(high / games)} />
        <line class="truth" x1=${left} x2=${right} y1=${y(chance)} y2=${y(chance)} />
        <circle class="dot" cx=${x(seat + 1)} cy=${y(wins / games)} r=${seats.length > 20 ? 2.5 : 6} />`;
    });
  const counts = seats.slice(0, -1).flatMap(({ wins, low, high }) => [wins, low, high]);
  return html`
    <${Chart} label=${text.own} ...${bySeat(odds.win.length)} draw=${draw}
      shares=${counts.map((wins) => wins / games)}
      legend=${[["dot", text.observed], ["truth", text.predicted], ["band", text.usual]]} />`;
}
