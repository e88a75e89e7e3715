// What can be done away from a table: with the nights on this device, and with files.

import { Refused } from "../homes/home.js";
import {
  deleteNight,
  listNights,
  mergeNight,
  readNight,
  writeNight,
} from "../homes/pocket/store.js";
import { saveFile } from "../lib/files.js";
import { say } from "../lib/say.js";

/** @typedef {ReturnType<typeof shelfOf>} Shelf */

const UNREADABLE = new Refused(() => say("That file could not be read: choose it again."));

/** Each of these fails only with a `Refused`. @param {import("../homes/pocket/python.js").Python} python @param {import("./facts.js").Limits} limits */
export function shelfOf(python, limits) {
  /** No more of it than Python needs, to see that it is too large. @param {File} file */
  const contents = (file) =>
    file
      .slice(0, limits.file + 1)
      .arrayBuffer()
      .catch(() => Promise.reject(UNREADABLE));
  const askToKeep = () => navigator.storage?.persist?.().catch(() => {});
  return {
    list: listNights,
    delete: deleteNight,

    /** Gives the new night's id. @param {import("./group.js").Group} group @param {boolean} deal */
    async begin(group, deal) {
      askToKeep();
      return (await writeNight(null, await python({ ask: "begin", group, deal }))).id;
    },

    /** @param {number} id */
    async save(id) {
      const { kept, events } = await readNight(id);
      const text = await python({ ask: "write night", night: { room: kept.room, events } });
      const started = new Date(kept.started);
      const local = new Date(started.getTime() - 60_000 * started.getTimezoneOffset());
      saveFile(`lcr-night-${local.toISOString().slice(0, 10)}.json`, text);
    },

    /** @param {File} file */
    async add(file) {
      askToKeep();
      return mergeNight(await python({ ask: "read night" }, await contents(file)));
    },

    /** @param {File} file @param {string} commitment @returns {Promise<{verdict: Message[], commitment: string}>} */
    check: async (file, commitment) =>
      python({ ask: "check receipt", commitment }, await contents(file)),
  };
}
