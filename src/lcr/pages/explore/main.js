// The odds explorer. The address holds the question, and the server does every sum.
import { say, sayAround, sayMessage } from "../lib/say.js";
import { html, mount } from "../lib/ui.js";
import { LanguagePicker } from "../parts/basics/language.js";
import { Chances, Length } from "./answers.js";
import { toQuery, useAsking } from "./asking.js";
import { Address, ScanToAsk } from "./invite.js";
import { AnswerKey, Worksheet } from "./paper.js";
import { Question, seatsOf } from "./question.js";
import { Status } from "./status.js";
import { Summary } from "./summary.js";
import { ManyGames, OwnGames } from "./trials.js";

/** @param {string} page */
const name = (page) => {
  document.title = `${page} · ${say("Left Center Right")}`;
};

function Explorer() {
  const asking = useAsking("/api/explore");
  const { asked, ask, answer, reply, rulebook } = asking;
  // Figures for an earlier question stay in place, so that nothing jumps, but cannot be used.
  const stale = !reply?.answer;
  name(say("Odds explorer"));
  return html`
    <main class="explorer">
      <div class="stack">
        <header class="bar"><h1>${say("Odds explorer")}</h1><span class="on-screen"><${LanguagePicker} inMenu /></span></header>
        ${rulebook && html`<${Question} asked=${asked} ask=${ask} rulebook=${rulebook} />`}
        ${answer && html`<div class="on-paper"><${Summary} ...${answer} /></div>`}
      </div>
      <div class="answers stack" aria-busy=${!reply}>
        <${Status} asking=${asking} />
        ${
          answer &&
          html`
          <${Chances} answer=${answer} stale=${stale} />
          <${Length} answer=${answer} stale=${stale} />
          ${answer.odds.p95_rolls > 0 && html`<${ManyGames} answer=${answer} stale=${stale} ask=${ask} />`}
          <${OwnGames} answer=${answer} stale=${stale} ask=${ask} seats=${seatsOf(asked, answer.rulebook).length} />`
        }
      </div>
      ${answer && html`<${Share} answer=${answer} stale=${stale} />`}
    </main>`;
}

/** @param {Shown} props */
function Share({ answer: { invite, asked, odds }, stale }) {
  const query = toQuery(asked);
  return html`
    <aside class="stack on-screen" aria-label=${say("For the class")} inert=${stale}>
      <div class="card share">
        <${ScanToAsk} ...${invite} />
        <p>${sayAround("Scan, or open {address}", { address: html`<${Address} ...${invite} />` })}</p>
        <p class="small">
          ${invite.warning ? sayMessage(invite.warning) : !invite.anywhere && say("Join the same Wi-Fi first.")}
        </p>
      </div>
      <div class="card">
        <h2>${say("On paper")}</h2>
        ${
          odds.p95_rolls > 0 &&
          html`
          <a class="button" href="/explore/worksheet?${query}">${say("Worksheet")}</a>
          <a class="button" href="/explore/answer-key?${query}">${say("Answer key")}</a>`
        }
        <button type="button" onClick=${() => print()}>${say("Print this page")}</button>
      </div>
    </aside>`;
}

/** @param {{title: string, Sheet: (answer: ExploredOnPaper) => unknown}} props */
function Paper({ title, Sheet }) {
  const asking = useAsking("/api/explore/paper");
  const answer = asking.reply?.answer;
  name(title);
  return html`
    <main class="desk stack">
      <div class="row wrap on-screen">
        ${answer && html`<button type="button" class="primary" onClick=${() => print()}>${say("Print")}</button>`}
        <a class="button" href="/explore?${toQuery(asking.asked)}">${say("Back to the explorer")}</a>
        <${LanguagePicker} />
      </div>
      <${Status} asking=${asking} />
      ${answer && html`<${Sheet} ...${answer} />`}
    </main>`;
}

function Page() {
  if (location.pathname.endsWith("/worksheet"))
    return html`<${Paper} title=${say("Worksheet")} Sheet=${Worksheet} />`;
  if (location.pathname.endsWith("/answer-key"))
    return html`<${Paper} title=${say("Answer key")} Sheet=${AnswerKey} />`;
  return html`<${Explorer} />`;
}

mount(Page);
