// Everything that a page says: whole sentences with named blanks, in the reader's language.
// A template is one double-quoted literal, written where it is used, and is its key in the
// catalogues. The language can change at any time, so call these while drawing, never on loading.

/**
 * By English template: its translation or, for a count, one for each of the language's plurals.
 * @typedef {Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>} Catalogue
 */

const BLANK = /\{(\w+)\}/;
const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;

let current = { language: "en", catalogue: /** @type {Catalogue} */ ({}) };

export const language = () => current.language;

/** Takes effect when the page is next drawn. @param {string} language @param {Catalogue} catalogue */
export function setLanguage(language, catalogue) {
  current = { language, catalogue };
}

/** @param {string} template @param {Record<string, Blank>} blanks */
export const say = (template, blanks = {}) => sayMessage({ template, blanks });

/** The count is the blank `n`. @param {string} one @param {string} many @param {number} n @param {Record<string, Blank>} blanks */
export const sayCount = (one, many, n, blanks = {}) =>
  sayMessage({ template: one, plural: many, blanks: { n, ...blanks } });

/** A sentence from Python. @param {Message} message @returns {string} */
export function sayMessage(message) {
  const form = translated(message);
  return fill(form, (name) => written(message.blanks[name], form)).join("");
}

/**
 * A sentence whose blanks are elements, such as a name in bold. Gives children to draw.
 * @param {string} template @param {Record<string, unknown>} elements
 */
export const sayAround = (template, elements) =>
  fill(translated({ template, blanks: {} }), (name) => elements[name]);

/** "Ann, Bob and Cy", as a blank. @param {Blank[]} items @returns {Listed} */
export const allOf = (items) => ({ items, word: "and" });

/** "Ann, Bob, Cy", to stand alone. @param {string[]} items */
export const series = (items) =>
  new Intl.ListFormat(language(), { type: "unit", style: "short" }).format(items.map(isolated));

/** @param {number} value @param {Intl.NumberFormatOptions} [options] */
export const number = (value, options) => value.toLocaleString(language(), options);

/** @param {number} share of 1 @param {number} decimals */
export const percent = (share, decimals = 0) =>
  number(share, {
    style: "percent",
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });

/** @param {string} moment in ISO 8601 */
export const dateAndTime = (moment) =>
  new Date(moment).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });

/** A rough length of time, such as "12 minutes". @param {number} seconds */
export function duration(seconds) {
  const [unit, size] = seconds < 7200 ? ["minute", 60] : ["hour", 3600];
  const amount = Math.max(1, Math.round(seconds / size));
  return number(amount, { style: "unit", unit, unitDisplay: "long" });
}

/** The currency is whatever the host typed: a sign, a word or nothing. @param {Amount} amount */
export function money({ cents, currency }) {
  const decimals = cents % 100 || !currency ? 2 : 0;
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  if (/^\p{L}*$/u.test(currency)) return `${number(cents / 100, digits)}\u00a0${currency}`.trim();
  // Any sign goes where this language puts the euro's.
  return new Intl.NumberFormat(language(), { style: "currency", currency: "EUR", ...digits })
    .formatToParts(cents / 100)
    .map(({ type, value }) => (type === "currency" ? currency : value))
    .join("");
}

/** @param {Message} message */
function translated({ template, plural, blanks: { n } }) {
  const english = plural && n !== 1 ? plural : template;
  const entry = current.catalogue[template] ?? english;
  if (typeof entry === "string") return entry;
  return entry[new Intl.PluralRules(language()).select(Number(n))] ?? entry.other ?? english;
}

/** @template T @param {string} form @param {(name: string) => T} blank */
const fill = (form, blank) => form.split(BLANK).map((piece, at) => (at % 2 ? blank(piece) : piece));

/** @param {Blank} blank @param {string} form the sentence that it goes into @returns {string} */
function written(blank, form) {
  if (typeof blank === "number") return number(blank);
  if (typeof blank === "string") return RIGHT_TO_LEFT.test(form) ? apart(blank) : isolated(blank);
  if ("template" in blank) return sayMessage(blank);
  if ("cents" in blank) return money(blank);
  if ("share" in blank) return percent(blank.share);
  const type = blank.word === "or" ? "disjunction" : "conjunction";
  // Our English has no comma before "and".
  const list = new Intl.ListFormat(language() === "en" ? "en-GB" : language(), { type });
  return list.format(blank.items.map((item) => written(item, form)));
}

/** Keeps a name that runs the other way from reordering the words round it. @param {string} text */
const apart = (text) => `\u2068${text}\u2069`;

/** @param {string} text */
const isolated = (text) => (RIGHT_TO_LEFT.test(text) ? apart(text) : text);
