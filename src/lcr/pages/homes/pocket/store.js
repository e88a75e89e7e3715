// The nights that this browser keeps, in IndexedDB. docs/formats.md describes the format.
import { say } from "../../lib/say.js";
import { Refused } from "../home.js";

/**
 * @typedef {object} Summary
 * @property {string | null} identity the same in every copy of a night that has had a game
 * @property {string[]} players
 * @property {number} games
 * @property {boolean} closed
 */

/** From Python: the room as it now is, and the events that are new. @typedef {{room: string, events: string[], summary: Summary}} Change */

/**
 * @typedef {object} Kept
 * @property {number} id
 * @property {number} revision how many times it has been written
 * @property {number} length its number of events
 * @property {string} started
 * @property {string} played
 * @property {string} room
 * @property {Summary} summary
 */

const NAME = "lcr-pocket";

/** Step n takes format n to n + 1. Add steps, and never change one. @type {((upgrade: IDBTransaction) => void)[]} */
const MIGRATIONS = [
  ({ db }) => {
    db.createObjectStore("nights", { keyPath: "id", autoIncrement: true });
    db.createObjectStore("events");
  },
];

export const ELSEWHERE = new Refused(() => say("This night is open in another tab or window."));
const GONE = new Refused(() => say("That night is no longer on this device."));
const FULL = new Refused(() =>
  say(
    "This device is out of space, so that was not saved and did not happen: free some space, and try again.",
  ),
);
const BLOCKED = new Refused(() =>
  say(
    "This browser is not letting the game save anything: allow site data for this page, or leave private browsing, and try again.",
  ),
);
const NEWER = new Refused(() =>
  say(
    "A newer version of the game saved these nights: close all its tabs, and open it again with a network.",
  ),
);

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function connect() {
  const opening = indexedDB.open(NAME, MIGRATIONS.length);
  opening.onupgradeneeded = ({ oldVersion }) => {
    const upgrade = /** @type {IDBTransaction} */ (opening.transaction);
    for (const step of MIGRATIONS.slice(oldVersion)) step(upgrade);
  };
  const database = await resultOf(opening);
  database.onversionchange = database.onclose = disconnect;
  return database;
}

function disconnect() {
  connection?.then((database) => database.close()).catch(() => {});
  connection = null;
}

/**
 * All of `work` or none, and on the disk by the time that this is done. Fails only with a `Refused`.
 * @template T @param {IDBTransactionMode} mode
 * @param {(nights: IDBObjectStore, events: IDBObjectStore) => Promise<T>} work
 * @returns {Promise<T>}
 */
async function transact(mode, work, mayRetry = true) {
  let isBegun = false;
  try {
    connection ??= connect();
    const all = (await connection).transaction(["nights", "events"], mode, {
      durability: "strict",
    });
    isBegun = true;
    return await new Promise((resolve, reject) => {
      const result = work(all.objectStore("nights"), all.objectStore("events"));
      all.oncomplete = () => resolve(result);
      all.onabort = () => reject(all.error);
      result.catch((error) => {
        reject(error);
        if (!all.error) all.abort();
      });
    });
  } catch (error) {
    if (error instanceof Refused) throw error;
    disconnect();
    // Safari drops the connection of a page that has been in the background.
    if (!isBegun && mayRetry) return transact(mode, work, false);
    const { name } = /** @type {Error} */ (error ?? {});
    throw name === "QuotaExceededError" ? FULL : name === "VersionError" ? NEWER : BLOCKED;
  }
}

/** @param {number} id */
const eventsOf = (id) => IDBKeyRange.bound([id, 0], [id, Infinity]);

/** The last played first. @returns {Promise<Kept[]>} */
export const listNights = () =>
  transact("readonly", async (nights) =>
    (await resultOf(nights.getAll())).sort((a, b) => b.played.localeCompare(a.played)),
  );

/** @param {number} id @returns {Promise<{kept: Kept, events: string[]}>} */
export const readNight = (id) =>
  transact("readonly", async (nights, events) => {
    const kept = await resultOf(nights.get(id));
    if (!kept) throw GONE;
    return { kept, events: await resultOf(events.getAll(eventsOf(id))) };
  });

/**
 * Adds to a night, or begins one. It is refused if the night has changed since `before` was read,
 * which is what keeps two tabs from forking it.
 * @param {Kept | null} before @param {Change} change @returns {Promise<Kept>}
 */
export const writeNight = (before, change) =>
  transact("readwrite", (nights, events) => write(nights, events, before, change));

/** @param {IDBObjectStore} nights @param {IDBObjectStore} events @param {Kept | null} before @param {Change} change */
async function write(nights, events, before, { room, summary, events: added }) {
  if (before) {
    const stored = await resultOf(nights.get(before.id));
    if (stored?.revision !== before.revision) throw stored ? ELSEWHERE : GONE;
  }
  const played = new Date().toISOString();
  const old = before ?? { started: played, revision: 0, length: 0 };
  const [revision, length] = [old.revision + 1, old.length + added.length];
  const kept = { ...old, played, revision, length, room, summary };
  const id = Number(await resultOf(nights.put(kept)));
  for (const [at, event] of added.entries()) events.add(event, [id, old.length + at]);
  return { ...kept, id };
}

/**
 * Keeps a copy of a night once: a longer copy adds only what has happened since. Copies that were
 * each played on separately are both kept.
 * @param {Change} copy @returns {Promise<"new" | "known" | "longer" | "forked">}
 */
export const mergeNight = (copy) =>
  transact("readwrite", async (nights, events) => {
    const { identity } = copy.summary;
    /** @type {Kept[]} */
    const all = await resultOf(nights.getAll());
    // Before its first deal a night has no identity, so any other might be its copy.
    const relatives = all.filter(
      ({ summary }) => !identity || !summary.identity || summary.identity === identity,
    );
    for (const kept of relatives) {
      const known = await resultOf(events.getAll(eventsOf(kept.id)));
      if (!copy.events.slice(0, known.length).every((event, at) => event === known[at])) continue;
      if (copy.events.length <= known.length) return "known";
      await write(nights, events, kept, { ...copy, events: copy.events.slice(known.length) });
      return "longer";
    }
    await write(nights, events, null, copy);
    const isFork = identity && relatives.some(({ summary }) => summary.identity === identity);
    return isFork ? "forked" : "new";
  });

/** @param {number} id */
export const deleteNight = (id) =>
  transact("readwrite", async (nights, events) => {
    nights.delete(id);
    events.delete(eventsOf(id));
  });
