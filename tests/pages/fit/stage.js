// Stands in for main.js: the real screens, on a home that only repeats what the test hands it.
import { faults } from "./faults.js";
import { HallEntrance } from "../../../src/lcr/pages/hall/entrance.js";
import { OpenHall } from "../../../src/lcr/pages/hall/opening.js";
import { HallScreen } from "../../../src/lcr/pages/hall/screen.js";
import { Board } from "../../../src/lcr/pages/hall/board/board.js";
import { PartyContext } from "../../../src/lcr/pages/lib/party.js";
import { say } from "../../../src/lcr/pages/lib/say.js";
import { html, mount, useState } from "../../../src/lcr/pages/lib/ui.js";
import { Sheet } from "../../../src/lcr/pages/parts/basics/sheet.js";
import { Front } from "../../../src/lcr/pages/pocket/front.js";
import { Door } from "../../../src/lcr/pages/screens/door.js";
import { FrontPage } from "../../../src/lcr/pages/screens/front.js";
import { Nights } from "../../../src/lcr/pages/screens/nights.js";
import { Visit } from "../../../src/lcr/pages/screens/visit.js";
import { Device } from "../../../src/lcr/pages/sheets/device.js";

const nothing = () => {};

function homeOf({ view, answers, links }) {
  return {
    watch(on) {
      on.view(view);
      return nothing;
    },
    send: async () => {},
    ask: async (query) => answers[query],
    links: () => links,
  };
}

const hallOf = ({ news, door, cards, rulebook }) => ({
  ...homeOf({ view: news }),
  door: async () => door,
  cards: async () => cards,
  rulebook: async () => rulebook,
  pageOf: (role, code) => `/${role}/${code}`,
});

const shelfOf = (nights, season) => ({
  list: async () => nights,
  review: async () => {},
  countAtRisk: async () => nights.length,
  season: async () => season,
});

/** By a scene's `screen`. Each is given the scene's `props`. */
const SCREENS = {
  table: (props) => html`<${Visit} home=${homeOf(props)} role=${props.role} turnAway=${nothing} />`,
  "new hall": ({ plan }) => html`<${OpenHall} plan=${async () => plan} />`,
  "hall's door": (props) => html`<${HallEntrance} home=${hallOf(props)} />`,
  "hall's host": (props) => html`<${HallScreen} home=${hallOf(props)} role="host" />`,
  board: (props) => html`<${Board} ...${props} />`,
  device: () => html`
    <${PartyContext.Provider} value=${{ isShared: true }}>
      <${Sheet} title=${say("Sound and display")} onClose=${nothing}><${Device} /><//>
    <//>`,
  door: ({ refusal }) => html`<${Door} refusal=${refusal} onEnter=${nothing} />`,
  front: ({ nights, season, ...props }) =>
    html`<${Front} shelf=${shelfOf(nights, season)} onOpen=${nothing} ...${props} />`,
  public: (props) => html`<${FrontPage} linkTo=${() => "#"} ...${props} />`,
  operator: ({ nights }) =>
    html`<${Nights} list=${async () => nights} endTable=${nothing} linkTo=${() => "#"} />`,
  nights: ({ nights }) =>
    html`<${Nights} list=${async () => nights} openTable=${nothing} linkTo=${() => "#"} />`,
};

const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

/** Until the page has been left alone for two frames. */
async function settle() {
  let quiet = 0;
  const observer = new MutationObserver(() => {
    quiet = 0;
  });
  observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  while (quiet++ < 2) await frame();
  observer.disconnect();
}

const topmost = () => [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;

/** Checks what is showing and, if `deep`, every tab and dialog that can be reached from it. */
async function* walk(path, { deep, scrolls }, seen) {
  await settle();
  const root = topmost();
  const tabs = root.querySelectorAll(".tabs button").length;
  for (let tab = 0; tab < Math.max(1, tabs); tab++) {
    const button = root.querySelectorAll(".tabs button")[tab];
    const here = button ? [...path, button.textContent] : path;
    if (button && seen.has(button.textContent)) continue;
    if (button) seen.add(button.textContent);
    button?.click();
    if (button) await settle();
    if (deep) await unfold(root);
    yield { place: here.join(" > "), faults: faults(root, scrolls || root !== document.body) };
    for (const opener of deep ? root.querySelectorAll("[aria-haspopup=dialog]") : []) {
      const label = opener.getAttribute("aria-label") ?? opener.textContent.trim();
      opener.click();
      yield* walk([...here, label], { deep, scrolls }, seen);
      if (topmost() !== root) topmost().close();
      await settle();
    }
  }
}

/** The first page of each part of a hall's board. */
async function* leaf(path, { scrolls }) {
  for (const button of [...document.querySelectorAll(".parts > :not(.round)")].reverse()) {
    button.click();
    await settle();
    yield { place: [...path, button.textContent].join(" > "), faults: faults(document.body, scrolls) };
  }
}

async function unfold(root) {
  const folds = root.querySelectorAll("details, .players li:first-child [aria-pressed=false], .hall-table:first-child .claimed");
  for (const fold of folds) fold.matches("details") ? fold.setAttribute("open", "") : fold.click();
  if (folds.length) await settle();
}

let draw;
let steps;
let shown = 0;

const stage = {
  settle,
  clear: () => draw(null),
  async show(scene) {
    await document.fonts.load("1em Fredoka");
    localStorage.clear();
    for (const [name, value] of Object.entries(scene.remembers))
      localStorage.setItem(`lcr.${name}`, value);
    const screen = SCREENS[scene.screen](scene.props);
    draw(html`<${() => screen} key=${shown++} />`);
    steps = (scene.screen === "board" && scene.deep ? leaf : walk)([scene.name], scene, new Set());
  },
  /** Goes to the next place in the scene, and gives its faults. Null when there are no more. */
  next: async () => (await steps.next()).value ?? null,
  /** Shows the scene, and gives every place's faults at once. */
  async walk(scene) {
    const all = [];
    await this.show(scene);
    for await (const step of steps) all.push(step);
    return all;
  },
};

localStorage.clear();
mount(() => {
  const [screen, setScreen] = useState(null);
  draw = setScreen;
  window.stage = stage; // only now, since the language may have been slow to come
  return screen;
});
