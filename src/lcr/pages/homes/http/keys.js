// This browser's token, and any host keys that it has been given.
import { recall, remember } from "../../lib/memory.js";
import { randomText } from "../../lib/random.js";

/** Keep the key from a private link, and take it out of the address bar. @param {string} code */
export function adoptKey(code) {
  const [key] = location.hash.match(/[\w-]+/) ?? [];
  if (!key) return;
  keepKey(code, key);
  history.replaceState(null, "", location.pathname);
}

/** @param {string} code @param {string} key */
export const keepKey = (code, key) => remember(`key.${code}`, key);

/** This table's key has turned out to open every table. @param {string} code */
export function promoteKey(code) {
  const key = recall(`key.${code}`);
  if (!key) return;
  remember("key.", key);
  dropKey(code); // or it would shadow the server's key once that is changed
}

/** Whether this table's own key is hiding one that may open every table. @param {string} code */
export const hidesOwnersKey = (code) => Boolean(recall(`key.${code}`) && recall("key."));

/** @param {string} code */
export const dropKey = (code) => remember(`key.${code}`, "");

/** @param {string} code @returns {Record<string, string>} */
export function credentials(code = "") {
  const key = recall(`key.${code}`) || recall("key.");
  // The phone makes its own token, so a join whose answer is lost can safely be sent again.
  const token = recall("token") ?? remember("token", randomText());
  return { "LCR-Phone": token, ...(key && { "LCR-Key": key }) };
}
