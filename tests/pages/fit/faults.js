// What is wrong with a page's layout: anything cut, covered, off screen or too small to read.

const SLACK = 1.5; // px
const LEGIBLE = 9.9; // px
const SOLID = "button, a, input, select, summary, img, .plaque, .dice, .pile";
const FRAMES = "button, .name, .plaque, .board-table, .fit, .card, .baize, dialog"; // what is in one stays in it
const ORNAMENT = ".mascot, .face, .confetti, svg";
const HANGING = ".chance, .pot p"; // set over an edge on purpose
const BETWEEN_WORDS = /\s+|(?=\p{Script=Han})/u; // a Chinese line may end before any character

/** @param {Element} root @param {boolean} scrolls whether anyone is there to scroll it */
export function faults(root, scrolls) {
  styles = new Map();
  const found = new Set();
  const things = [...texts(root), ...solids(root)];
  // The button that plays a turn must never have to be scrolled to.
  const pageScrolls = scrolls && root === document.body && !root.querySelector(".actions");
  for (const thing of things) {
    const fault = spills(thing) ?? clip(thing, scrolls, pageScrolls) ?? tiny(thing);
    if (fault) found.add(`${thing.label} ${fault}`);
  }
  things.sort((a, b) => a.box.top - b.box.top);
  for (const [at, a] of things.entries())
    for (let b = at + 1; things[b]?.box.top < a.box.bottom; b++)
      if (collide(a, things[b])) found.add(`${a.label} and ${things[b].label} cover each other`);
  for (const label of twins(root)) found.add(`"${label}" stands for two names`);
  for (const { textContent, title } of root.querySelectorAll(".name"))
    if (/^…\d*$/.test(textContent)) found.add(`nothing is left of the name "${title}"`);
  for (const { textContent, title } of root.querySelectorAll(".ending .name"))
    if (/^.?.?…\d*$/.test(textContent)) found.add(`too little is left of the name "${title}"`);
  if (!things.length) found.add("nothing is drawn");
  return [...found];
}

let styles; // afresh for each look at a page

function styleOf(element) {
  if (!styles.has(element)) {
    const { clipPath, fontSize, overflowY } = getComputedStyle(element);
    styles.set(element, { clipPath, fontSize, overflowY });
  }
  return styles.get(element);
}

function* lineage(element) {
  for (let at = element; at && at !== document.body; at = at.parentElement) {
    yield at;
    if (at.matches("dialog")) return;
  }
}

const isShown = (element) =>
  element.checkVisibility() &&
  ![...lineage(element)].some((at) => styleOf(at).clipPath === "inset(50%)");

const edges = ({ left, right, top, bottom }) => ({ left, right, top, bottom });

/** Each line of text, as tall as its letters. */
function* texts(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    const element = parentElement.closest(":not(lcr-text)");
    if (!data.trim() || element.closest(ORNAMENT) || !isShown(element)) continue;
    range.selectNode(walker.currentNode);
    const lines = [...range.getClientRects()];
    const em = Number.parseFloat(styleOf(element).fontSize);
    // A line with both directions of writing in it comes in several pieces.
    const rows = lines.filter((line, at) => !at || line.top > lines[at - 1].top + em / 2);
    const isSqueezed =
      rows.length > data.trim().split(BETWEEN_WORDS).length &&
      lines.every((line) => line.width < 4 * em) &&
      !element.closest(".name");
    const label = JSON.stringify(data.trim().slice(0, 30));
    for (const line of lines) {
      const air = line.height / 5;
      const box = { ...edges(line), top: line.top + air, bottom: line.bottom - air };
      yield { element, box, isText: true, em, isSqueezed, label };
    }
  }
}

function* solids(root) {
  for (const element of root.querySelectorAll(SOLID)) {
    const label = `<${element.className || element.localName}>`;
    if (isShown(element)) yield { element, box: edges(element.getBoundingClientRect()), label };
  }
}

const outSideways = (box, room) => box.left < room.left - SLACK || box.right > room.right + SLACK;
const outUpOrDown = (box, room) => box.top < room.top - SLACK || box.bottom > room.bottom + SLACK;

function spills({ element, box, isText }) {
  if (element.matches(HANGING) || element.matches(".plaque")) return null;
  const frame = (isText ? element : element.parentElement).closest(FRAMES);
  if (!frame || frame.matches("dialog") || styleOf(frame).overflowY === "auto") return null;
  const room = frame.getBoundingClientRect();
  const isOut = outSideways(box, room) || outUpOrDown(box, room);
  return isOut ? `spills out of <${frame.className || frame.localName}>` : null;
}

/** Also trims its box to the part that shows, since what is scrolled away covers nothing. */
function clip({ element, box }, scrolls, pageScrolls) {
  let whole = { ...box };
  for (const at of lineage(element)) {
    const { overflowY } = styleOf(at);
    if (overflowY === "visible" || at.matches("input, select, img")) continue;
    const room = at.getBoundingClientRect();
    const canReach = scrolls && overflowY === "auto" && whole.top >= room.top - at.scrollTop - SLACK;
    if (outSideways(whole, room) || (!canReach && outUpOrDown(whole, room)))
      return `is cut by <${at.className || at.localName}>`;
    if (canReach && at.scrollHeight > room.height + SLACK && room.height < 44)
      return `scrolls in a slit of <${at.className}>`;
    if (canReach) whole = { ...whole, top: room.top, bottom: room.bottom };
    Object.assign(box, { top: Math.max(box.top, room.top), bottom: Math.min(box.bottom, room.bottom) });
  }
  const bottom = pageScrolls ? Infinity : innerHeight;
  const screen = { left: 0, right: innerWidth, top: -scrollY, bottom };
  return outSideways(whole, screen) || outUpOrDown(whole, screen) ? "is off screen" : null;
}

function tiny({ em, isSqueezed }) {
  if (isSqueezed) return "is squeezed until its words break";
  return em < LEGIBLE ? "is too small" : null;
}

function collide(a, b) {
  const across = Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left);
  const down = Math.min(a.box.bottom, b.box.bottom) - Math.max(a.box.top, b.box.top);
  if (across <= SLACK || down <= SLACK) return false;
  const holds = (solid, other) =>
    !solid.isText &&
    (solid.element.contains(other.element) ||
      solid.element.closest(".wordy") === other.element.parentElement || // its option, written out
      (solid.element.matches(".pile") && other.element.closest(HANGING)));
  return !holds(a, b) && !holds(b, a);
}

function* twins(root) {
  const meant = new Map();
  for (const name of root.querySelectorAll(".name")) {
    const label = name.textContent.replace(/\s/g, "");
    if ((meant.get(label) ?? name.title) !== name.title) yield label;
    meant.set(label, name.title);
  }
}
