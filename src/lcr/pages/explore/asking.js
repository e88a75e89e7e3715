// The question, which the address holds, and what the server has said to it.
import { request } from "../homes/http/request.js";
import { useEffect, useRef, useState } from "../lib/ui.js";

const SETTLE = 200; // ms, so that a run of taps asks once
const PATIENCE = 120_000; // the server's very first answer compiles its solver

/** @param {string} query @returns {Asked} */
const fromQuery = (query) => Object.fromEntries(new URLSearchParams(query));

/** @param {Changes} asked */
export function toQuery(asked) {
  const given = Object.entries(asked).filter(([, value]) => value !== "");
  const query = new URLSearchParams(given.map(([name, value]) => [name, `${value}`]));
  return `${query}`.replace(/%2C/g, ",");
}

/** The address follows the question once that has settled: Safari limits how often it may. */
function useAddress() {
  const [query, setQuery] = useState(toQuery(fromQuery(location.search)));
  const timer = useRef(0);
  /** @param {Changes} asked */
  const go = (asked) => {
    const next = toQuery(asked);
    const address = next ? `?${next}` : location.pathname;
    setQuery(next);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => history.replaceState(null, "", address), SETTLE);
  };
  return { query, go };
}

/** @param {string} route @param {string} query @returns {Promise<Reply>} */
async function replyTo(route, query) {
  try {
    return { query, answer: await request(`${route}?${query}`, { patience: PATIENCE }) };
  } catch (caught) {
    const error = /** @type {import("../homes/home.js").Refused} */ (caught);
    if (error.kind === "unanswered") return { query, error };
    const nearest = await request(`/api/explore/nearest?${query}`).catch(() => undefined);
    return { query, error, nearest };
  }
}

/** @param {string} route @returns {Asking} */
export function useAsking(route) {
  const { query, go } = useAddress();
  const [latest, setLatest] = useState(/** @type {Reply | null} */ (null));
  const [answer, setAnswer] = useState(/** @type {Explored | undefined} */ (undefined));
  const reply = latest?.query === query ? latest : null;
  const [guide, setGuide] = useState(/** @type {Rulebook | undefined} */ (undefined));

  useEffect(() => {
    if (reply) return;
    let wanted = true;
    const timer = setTimeout(async () => {
      const came = await replyTo(route, query);
      if (!wanted) return;
      if (came.answer) setAnswer(came.answer);
      if (came.nearest) setGuide(came.nearest.rulebook);
      setLatest(came);
    }, SETTLE);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [query, reply]);

  // A refused change stays on the form, to be taken back. A mistyped address cannot be shown there.
  const tidied = reply?.answer ?? (answer ? undefined : reply?.nearest);
  const asked = tidied?.asked ?? fromQuery(query);
  return {
    asked,
    ask: (changes) => go({ ...asked, ...changes }),
    go,
    retry: () => setLatest(null),
    reply,
    answer,
    rulebook: answer?.rulebook ?? guide,
  };
}
