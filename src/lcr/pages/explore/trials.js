// Games that were really played, by the computer or by the class, beside the prediction.

import { allOf, number, percent, say, sayCount } from "../lib/say.js";
import { html, range, submitted, useEffect, useState, wantsStillness } from "../lib/ui.js";
import { Field, Select } from "../parts/controls.js";
import { Method } from "./answers.js";
import { bySeat, Chart, Numbers } from "./figure.js";

const STEP = 160; // ms between one batch of games and the next

/** @param {{name: string, title: string, tally: Tally, odds: ExploredOdds}} props */
const TallyNumbers = ({ name, title, tally, odds }) => html`
  <${Numbers} name=${name} title=${title} odds=${odds}
    columns=${[
      { heading: say("Seat"), show: String },
      { heading: say("Wins"), show: String },
      {
        heading: say("Predicted"),
        show: (/** @type {number} */ wins) =>
          number(wins, { maximumFractionDigits: wins < 100 ? 1 : 0 }),
      },
      { heading: say("Usual from"), show: String },
      { heading: say("To"), show: String },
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
  const options = Object.fromEntries(
    odds.win.map((_, n) => [n + 1, say("Seat {seat}", { seat: n + 1 })]),
  );
  return html`
    <section class="card">
      <h2>${say("What if we play many games?")}</h2>
      <p>${say("A few games can go any way. The more there are, the less room luck has.")}</p>
      <div class="row fields">
        <button type="button" class="primary" onClick=${() => ask({ seed: `${Math.floor(Math.random() * 1e6)}` })}>
          ${say("Play many games")}
        </button>
        ${latest && html`<${Select} label=${say("Follow")} value=${`${seat + 1}`} options=${options} onChange=${setPicked} />`}
      </div>
      ${
        latest &&
        html`
        <p><b>${sayCount(
          "After {n} game, seat {seat} has won {share}.",
          "After {n} games, seat {seat} has won {share}.",
          latest.games,
          { seat: seat + 1, share: percent(latest.seats[seat].wins / latest.games, 1) },
        )}</b></p>
        <div class="figure">
          <${Settling} played=${played} soFar=${soFar} seat=${seat} chance=${odds.win[seat]} />
          <${TallyNumbers} name="many-games" title=${say("What if we play many games?")} tally=${latest} odds=${odds} />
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
    <${Chart} label=${say("What if we play many games?")} across=${say("Games played")} span=${[from, to]} draw=${draw}
      ticks=${ticks.map((power) => [power, number(10 ** power)])}
      shares=${[...band, ...shares(played, "wins")].map(([, share]) => share)}
      legend=${[["trace", say("Share won")], ["truth", say("Predicted")], ["band", say("Where luck lands 19 times in 20")]]} />`;
}

/** @param {Tally} tally */
function verdict({ games, small, seats }) {
  const rows = seats.map((_, n) =>
    n + 1 < seats.length ? say("seat {seat}", { seat: n + 1 }) : say("games that nobody won"),
  );
  const unusual = rows.filter((_, n) => seats[n].unusual);
  if (unusual.length)
    return [
      say("Unusual for {seats}: luck does that less than 1 time in 100.", {
        seats: allOf(unusual),
      }),
      say("Check the count and the rules."),
    ];
  return [
    sayCount("Nothing beyond luck in {n} game.", "Nothing beyond luck in {n} games.", games),
    ...(small ? [say("So few would hide even a large bias.")] : []),
  ];
}

/** @param {Explored & {ask: Ask, typed?: string}} props */
export function OwnGames({ odds, rules, wins: tally, ask, typed = "" }) {
  const labels = odds.win.map((_, seat) => say("Seat {seat}", { seat: seat + 1 }));
  if (rules.ending === "final-roll") labels.push(say("Nobody"));
  const compare = submitted((fields) => {
    const wins = Object.values(fields).map(Number);
    ask({ wins: wins.some(Boolean) ? `${wins}` : "" });
  });
  return html`
    <section class="card">
      <h2>${say("How did our games go?")}</h2>
      <p>${say("Type how many games each seat won. Count the seats from whoever rolled first.")}</p>
      <form class="row fields" key=${typed} onSubmit=${compare}>
        ${labels.map(
          (label, seat) =>
            html`<${Field} label=${label} name=${seat} type="number" min="0" max="100000" defaultValue=${typed.split(",")[seat] ?? ""} />`,
        )}
        <button class="primary">${say("Compare")}</button>
      </form>
      <p role="status"><b>${tally && verdict(tally).join(" ")}</b></p>
      ${
        tally &&
        html`
        <div class="figure">
          <${Observed} tally=${tally} odds=${odds} />
          <${TallyNumbers} name="our-games" title=${say("How did our games go?")} tally=${tally} odds=${odds} />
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
    <${Chart} label=${say("How did our games go?")} ...${bySeat(odds.win.length)} draw=${draw}
      shares=${counts.map((wins) => wins / games)}
      legend=${[["dot", say("Share won")], ["truth", say("Predicted")], ["band", say("Where luck lands 19 times in 20")]]} />`;
}
