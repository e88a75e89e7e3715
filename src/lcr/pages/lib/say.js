// Everything that a page says: whole sentences with named blanks, in the reader's language.
// A template is one double-quoted literal, written where it is used, and is its key in the
// catalogues. The language can change at any time, so call these while drawing, never on loading.

import { keepAsTyped } from "./text.js";

/** @typedef {{tag: string, name: string, direction: "ltr" | "rtl"}} Language */

/**
 * @typedef {object} Catalogue
 * @property {Record<string, string[]>} forms by English template: its translation or, for a count, one for each plural
 * @property {number[]} plurals the form that each number under 200 takes; the hundreds above repeat the second
 */

const BLANK = /\{(\w+)\}/;
const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;

/** @type {Language} */
export const ENGLISH = { tag: "en", name: "English", direction: "ltr" };

let current = {
  ...ENGLISH,
  catalogue: /** @type {Catalogue | undefined} */ (undefined),
  formats: "en",
};

export const language = () => current.tag;

/**
 * Takes effect when the page is next drawn. Digits are 0 to 9 in every language, as they are in
 * addresses, in amounts that people type, and in the sentences themselves.
 * @param {Language} language @param {Catalogue} [catalogue] @param {string} locale for numbers, lists and dates
 */
export function setLanguage(language, catalogue, locale = language.tag) {
  const formats = `${new Intl.Locale(locale, { numberingSystem: "latn" })}`;
  current = { ...language, catalogue, formats };
}

/**
 * Making a formatter takes far longer than using it, so each is kept.
 * @template T, Options @param {new (locale: string, options?: Options) => T} Kind
 */
function kept(Kind) {
  /** @type {Map<string, T>} */
  const made = new Map();
  return (/** @type {Options | undefined} */ options, locale = current.formats) => {
    const key = locale + JSON.stringify(options);
    if (!made.has(key)) made.set(key, new Kind(locale, options));
    return /** @type {T} */ (made.get(key));
  };
}

const numbers = kept(Intl.NumberFormat);
const lists = kept(Intl.ListFormat);

/** @param {string} template @param {Record<string, Blank>} blanks */
export const say = (template, blanks = {}) => sayMessage({ template, blanks });

/** The count is the blank `n`. @param {string} one @param {string} many @param {number} n @param {Record<string, Blank>} blanks */
export const sayCount = (one, many, n, blanks = {}) =>
  sayMessage({ template: one, plural: many, blanks: { n, ...blanks } });

/** A sentence from Python. @param {Message} message @returns {string} */
export function sayMessage(message) {
  return fill(translated(message), (name) => written(message.blanks[name])).join("");
}

/**
 * A sentence whose blanks are elements, such as a name in bold. Gives children to draw.
 * @param {string} template @param {Record<string, unknown>} elements
 */
export const sayAround = (template, elements) =>
  fill(translated({ template, blanks: {} }), (name) => elements[name]);

/**
 * Sentences one after another, less any that are not to be said. A Chinese full stop needs no space.
 * @param {(string | Message | false | 0 | null | undefined)[]} sentences
 */
export const prose = (...sentences) =>
  sentences
    .flatMap((each) => (each ? [typeof each === "string" ? each : sayMessage(each)] : []))
    .reduce((text, next) => text + (/^$|[。！？]$/.test(text) ? "" : " ") + next, "");

/** "Ann, Bob and Cy", as a blank. @param {Blank[]} items @returns {Listed} */
export const allOf = (items) => ({ items, word: "and" });

/** "Ann, Bob, Cy", to stand alone. @param {string[]} names */
export const series = (names) => inARow(keepAsTyped(names));

/** The same, of things that are not names. @param {string[]} items */
export const inARow = (items) =>
  lists(language() === "en" ? { type: "unit", style: "short" } : { style: "narrow" }).format(
    items.map(isolated),
  );

/** @param {number} value @param {Intl.NumberFormatOptions} [options] */
export const number = (value, options) => numbers(options).format(value);

/** @param {number} share of 1 @param {number} decimals */
export const percent = (share, decimals = 0) =>
  number(share, {
    style: "percent",
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });

/** @param {string} moment in ISO 8601 */
export const dateAndTime = (moment) =>
  new Date(moment).toLocaleString(current.formats, { dateStyle: "medium", timeStyle: "short" });

/** One day, or those from the first to the last. @param {string} first @param {string} last in ISO 8601 */
export const days = (first, last = first) =>
  new Intl.DateTimeFormat(current.formats, { dateStyle: "medium" }).formatRange(
    new Date(first),
    new Date(last),
  );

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
  if (!/\p{Sc}$/u.test(currency))
    return number(cents / 100, digits) + (currency && `\u00a0${isolated(currency)}`);
  // Any sign goes where this language puts the euro's.
  return numbers({ style: "currency", currency: "EUR", ...digits })
    .formatToParts(cents / 100)
    .map(({ type, value }) => (type === "currency" ? currency : value))
    .join("");
}

/** @param {Message} message */
function translated({ template, plural, blanks: { n } }) {
  const { forms, plurals = [] } = current.catalogue ?? {};
  // A fraction takes the form of a hundred, which is the general plural.
  const whole = Number.isInteger(n) ? Math.abs(Number(n)) : 100;
  const form = plural ? plurals[Math.min(whole, 100 + (whole % 100))] : 0;
  return forms?.[template]?.[form] ?? (plural && n !== 1 ? plural : template);
}

/** @template T @param {string} form @param {(name: string) => T} blank */
const fill = (form, blank) => form.split(BLANK).map((piece, at) => (at % 2 ? blank(piece) : piece));

/** @param {Blank} blank @returns {string} */
function written(blank) {
  if (typeof blank === "number") return number(blank);
  if (typeof blank === "string") return isolated(blank);
  if ("template" in blank) return sayMessage(blank);
  if ("cents" in blank) return money(blank);
  if ("share" in blank) return percent(blank.share);
  if ("digits" in blank) return inFull(blank);
  const type = blank.word === "or" ? "disjunction" : "conjunction";
  // Our English has no comma before "and".
  const list = lists({ type }, language() === "en" ? "en-GB" : current.formats);
  return list.format(blank.items.map(written));
}

/** @param {Digits} blank */
function inFull({ digits }) {
  const [, decimals = "", power = 0] = digits.match(/^\d+(?:\.(\d+))?(?:e-(\d+))?/) ?? [];
  const places = decimals.length + Number(power);
  return number(Number(digits), { minimumFractionDigits: places, maximumFractionDigits: places });
}

/** Keeps a name that runs the other way from reordering the words round it. @param {string} text */
export const isolated = (text) =>
  current.direction === "rtl" || RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
