// The stream of views, kept alive through sleep, lost Wi-Fi and restarts of the server.
// It is read with fetch, because EventSource could carry a token only in its address.
import { Refusal, refusalOf } from "./api.js";

const SILENCE = 12000; // the server sends a heartbeat every five seconds
const RETRY = 1000;
const RETRY_REFUSED = 10000;

/**
 * @param {string} path
 * @param {Record<string, string>} headers
 * @param {{view: (view: View) => void, lost: (refusal: Refusal | null) => void}} on
 * @returns {() => void} stops watching
 */
export function watch(path, headers, on) {
  let line = new AbortController();
  let timer = 0;

  /** @param {() => void} action @param {number} delay */
  function next(action, delay) {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  }

  function hangUp() {
    clearTimeout(timer);
    line.abort();
  }

  function giveUp() {
    on.lost(null);
    connect();
  }

  async function connect() {
    hangUp();
    // A browser allows six connections to a server, so a hidden tab gives its own back.
    if (document.hidden) return;
    line = new AbortController();
    const { signal } = line;
    next(giveUp, SILENCE);
    let refusal = null;
    try {
      const response = await fetch(path, { headers, signal });
      if (!response.ok || !response.body) throw await refusalOf(response);
      for await (const views of read(response.body)) {
        next(giveUp, SILENCE);
        for (const view of views) on.view({ ...view, arrived: performance.now() });
      }
    } catch (error) {
      refusal = error instanceof Refusal ? error : null;
    }
    if (signal.aborted) return;
    on.lost(refusal);
    if (refusal?.status === 404) clearTimeout(timer);
    else next(connect, refusal?.status === 429 ? RETRY_REFUSED : RETRY);
  }

  const listening = new AbortController();
  document.addEventListener("visibilitychange", connect, { signal: listening.signal });
  addEventListener("online", connect, { signal: listening.signal });
  connect();
  return () => {
    listening.abort();
    hangUp();
  };
}

/**
 * For each piece that arrives, the views that it completes: none, for a heartbeat.
 * @param {ReadableStream<Uint8Array>} body
 * @returns {AsyncGenerator<View[]>}
 */
async function* read(body) {
  const [reader, decoder] = [body.getReader(), new TextDecoder()];
  let rest = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    const lines = (rest + decoder.decode(piece.value, { stream: true })).split("\n");
    rest = lines.pop() ?? "";
    yield lines.filter((line) => line.startsWith("data:")).map((line) => JSON.parse(line.slice(5)));
  }
}
