// The odds explorer. The address holds the question, and the server does every sum.
import { request } from "../homes/http/request.js";
import { say } from "../lib/say.js";
import { html, mount, useEffect, useRef, useState } from "../lib/ui.js";
import { Chances, Length } from "./answers.js";
import { Question } from "./question.js";
import { ManyGames, OwnGames } from "./trials.js";

const SETTLE = 200; // ms, so that a run of taps asks once
const PATIENCE = 120_000; // the server's very first answer compiles its solver

/** @param {string} query @returns {Asked} */
const fromQuery = (query) => Object.fromEntries(new URLSearchParams(query));
/** @param {Changes} asked */
function toQuery(asked) {
  const given = Object.entries(asked).filter(([, value]) => value !== "");
  return `${new URLSearchParams(given.map(([name, value]) => [name, `${value}`]))}`.replace(
    /%2C/g,
    ",",
  );
}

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
  document.title = `${say("Odds explorer")} · ${say("Left Center Right")}`;
  return html`
    <main class="explorer">
      <div class="stack">
        <h1>${say("Odds explorer")}</h1>
        <${Question} asked=${asked} ask=${ask} rulebook=${answer?.rulebook} />
      </div>
      <div class="answers stack" aria-busy=${busy}>
        <div role="alert" class="refusal">
          ${refusal && html`<p class="card">${refusal} <a class="button" href="/explore">${say("Start again")}</a></p>`}
        </div>
        ${!answer && !refusal && html`<p role="status">${say("Working out the odds… The very first answer can take a minute.")}</p>`}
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
  <aside class="card share" aria-label=${say("Scan, or open")}>
    <img class="qr" src=${qr} alt=${say("QR code for {address}", { address: `${address}/explore` })} />
    <p><b>${say("Scan, or open")}</b> ${address.replace("http://", "")}/explore</p>
    <p class="small">${reachable ? say("Join the same Wi-Fi first.") : say("Phones cannot reach this address: put this computer on the Wi-Fi.")}</p>
  </aside>`;

mount(Explorer);
