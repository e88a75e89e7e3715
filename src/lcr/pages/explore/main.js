// The odds explorer. The address holds the question, and the server does every sum.
import { request } from "../lib/api.js";
import { html, mount, useEffect, useRef, useState } from "../lib/ui.js";
import { typed } from "../parts/invite.js";
import { words } from "../words.js";
import { Chances, Length } from "./answers.js";
import { Question } from "./question.js";
import { ManyGames, OwnGames } from "./trials.js";

const SETTLE = 200; // ms, so that a run of taps asks once
const PATIENCE = 120_000; // the server's very first answer compiles its solver

/** @param {string} query @returns {Asked} */
const fromQuery = (query) => Object.fromEntries(new URLSearchParams(query));
/** @param {Asked} asked */
const toQuery = (asked) =>
  `${new URLSearchParams(Object.entries(asked).filter(([, value]) => value))}`.replace(/%2C/g, ",");

/** The question, which the address follows once it has settled: Safari limits how often it may. */
function useQuestion() {
  const [asked, setAsked] = useState(fromQuery(location.search));
  const timer = useRef(0);
  /** @type {Ask} */
  const ask = (changes) => {
    const query = toQuery({ ...asked, ...changes });
    const address = query ? `?${query}` : location.pathname;
    setAsked(fromQuery(query));
    clearTimeout(timer.current);
    timer.current = setTimeout(() => history.replaceState(null, "", address), SETTLE);
  };
  return { asked, ask };
}

/** The latest answer that came, and why the present question has none. @param {string} query */
function useAnswer(query) {
  const [answer, setAnswer] = useState(/** @type {Explored | null} */ (null));
  const [last, setLast] = useState({ query: /** @type {string | null} */ (null), refusal: "" });
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(async () => {
      let refusal = "";
      try {
        const found = await request(`/api/explore?${query}`, { patience: PATIENCE });
        if (wanted) setAnswer(found);
      } catch (error) {
        refusal = /** @type {Error} */ (error).message;
      }
      if (wanted) setLast({ query, refusal });
    }, SETTLE);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [query]);
  return { answer, busy: last.query !== query, refusal: last.query === query ? last.refusal : "" };
}

function Explorer() {
  const { asked, ask } = useQuestion();
  const { answer, busy, refusal } = useAnswer(toQuery(asked));
  const text = words.explore;
  return html`
    <main class="explorer">
      <div class="stack">
        <h1>${text.title}</h1>
        <${Question} asked=${asked} ask=${ask} answer=${answer} />
      </div>
      <div class="answers stack" aria-busy=${busy}>
        <div role="alert" class="refusal">
          ${refusal && html`<p class="card">${refusal} <a class="button" href="/explore">${text.again}</a></p>`}
        </div>
        ${!answer && !refusal && html`<p role="status">${text.working}</p>`}
        ${
          answer &&
          !refusal &&
          html`
          <${Chances} ...${answer} />
          <${Length} ...${answer} />
          ${answer.odds.p95_rolls > 0 && html`<${ManyGames} ...${answer} ask=${ask} />`}
          <${OwnGames} ...${answer} ask=${ask} typed=${asked.wins} />`
        }
      </div>
      ${answer && html`<${Share} ...${answer.invite} />`}
    </main>`;
}

/** @param {Invite} invite */
const Share = ({ address, qr, reachable }) => html`
  <aside class="card share" aria-label=${words.explore.share}>
    <img class="qr" src=${qr} alt=${words.invite.qr(`${address}/explore`)} />
    <p><b>${words.explore.share}</b> ${typed(address)}/explore</p>
    <p class="small">${reachable ? words.invite.wifi : words.invite.unreachable}</p>
  </aside>`;

document.title = `${words.explore.title} · ${words.title}`;
mount(Explorer);
