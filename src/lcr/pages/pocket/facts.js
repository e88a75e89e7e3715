// What the build wrote into the page, so that the first screen needs nothing from Python.

/**
 * @typedef {object} SeatOdds
 * @property {number} players
 * @property {number[]} win
 * @property {"exact" | "compressed"} method
 * @property {number} error
 * @property {number} median_rolls
 */

/** Of players at a table, and of bytes in a file. @typedef {{least: number, most: number, file: number}} Limits */

/** @returns {{downloads: import("../homes/pocket/python.js").Downloads, limits: Limits, seats: SeatOdds[]}} */
export function readFacts() {
  const { downloads, ...facts } = JSON.parse(document.getElementById("facts")?.textContent ?? "");
  /** @param {string} path */
  const whole = (path) => new URL(path, location.href).href;
  const [runtime, lcr] = [whole(downloads.runtime), whole(downloads.lcr)];
  return { ...facts, downloads: { ...downloads, runtime, lcr } };
}
