// Requests to the server, whose refusals are sentences.
import { words } from "../words.js";

const PATIENCE = { GET: 30000, POST: 5000 }; // a question may take thought, but a tap must not hang

export class Refusal extends Error {
  /** @param {string} sentence @param {number} status 0 if the server did not answer */
  constructor(sentence, status) {
    super(sentence);
    this.status = status;
  }
}

/** @param {Response} response */
export async function refusalOf(response) {
  const body = await response.json().catch(() => ({ error: words.unreachable }));
  return new Refusal(body.error, response.status);
}

/**
 * GET, or POST if there is a body. Use `tries` only for what is harmless to send twice.
 * @param {string} path
 * @param {{headers?: Record<string, string>, body?: object, tries?: number, patience?: number}} options
 * @returns {Promise<any>}
 */
export async function request(path, { headers, body, tries = 1, patience } = {}) {
  const method = body ? "POST" : "GET";
  for (let attempt = 0; attempt < tries; attempt++) {
    const abort = new AbortController();
    const timer = setTimeout(() => abort.abort(), patience ?? PATIENCE[method]);
    try {
      const response = await fetch(path, {
        method,
        headers: { "Content-Type": "application/json", ...headers },
        body: body && JSON.stringify(body),
        signal: abort.signal,
      });
      if (!response.ok) throw await refusalOf(response);
      return await response.json();
    } catch (error) {
      if (error instanceof Refusal) throw error;
    } finally {
      clearTimeout(timer);
    }
  }
  throw new Refusal(words.unreachable, 0);
}
