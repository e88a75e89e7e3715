// Preact and htm, and the few helpers that every component wants.
import { useEffect, useRef, useState } from "../vendor/hooks.js";
import htm from "../vendor/htm.js";
import { render } from "../vendor/preact.js";
import { ignoreHeldKeys } from "./gesture.js";
import { followLanguage } from "./language.js";
import { say } from "./say.js";
import { element } from "./text.js";

export * from "../vendor/hooks.js";
export { createContext, render } from "../vendor/preact.js";
export const html = htm.bind(element);

/** Draw a page in its reader's language, in place of the line that the HTML holds. @param {() => unknown} Page */
export function mount(Page) {
  ignoreHeldKeys();
  let title = document.title;
  followLanguage(() => {
    document.querySelector("body > .loading")?.remove();
    // Unless the page has given itself a title, which it then keeps up to date.
    if (document.title === title) document.title = title = say("Left Center Right");
    render(html`<${Page} />`, document.body);
  });
}

export const wantsStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** `classes({ seat: true, rolling: false })` is "seat". @param {Record<string, unknown>} flags */
export const classes = (flags) =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");

/** 0, 1, … up to but not including `length`. @param {number} length */
export const range = (length) => [...Array(length).keys()];

/** A submit handler that is given the form's fields. @param {(fields: Record<string, string>, form: HTMLFormElement) => unknown} handle */
export const submitted = (handle) => (/** @type {SubmitEvent} */ event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.currentTarget);
  const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  handle(Object.fromEntries(fields), form);
};

/** @param {string} query */
export function useMedia(query) {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useEffect(() => {
    const media = matchMedia(query);
    media.onchange = () => setMatches(media.matches);
    return () => {
      media.onchange = null;
    };
  }, [query]);
  return matches;
}

/** A ref whose first button takes the focus if nothing has it, so a keyboard is never stranded. */
export function useSpareFocus() {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    if (document.activeElement !== document.body) return;
    ref.current?.querySelector("button")?.focus({ preventScroll: true });
  });
  return ref;
}
