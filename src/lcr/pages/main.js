// The pages as a server shows them: its address picks the screen.
import { arrive, httpHome, listNights, openTable, pageOf } from "./homes/http/home.js";
import { say } from "./lib/say.js";
import { html, mount } from "./lib/ui.js";
import { Door } from "./screens/door.js";
import { Nights } from "./screens/nights.js";
import { Visit } from "./screens/visit.js";

const { role, code, isMistyped } = arrive();
const home = code && httpHome(role, code);

/** @param {string} code */
const enter = (code) => location.assign(pageOf(role === "tv" ? "tv" : "guest", code));
/** @param {string} code */
const hostPage = (code) => pageOf("host", code);
/** @param {string} [refusal] */
const door = (refusal) =>
  html`<${Door} refusal=${refusal} isTv=${role === "tv"} onEnter=${enter} />`;

function Page() {
  if (home) return html`<${Visit} home=${home} role=${role} turnAway=${door} />`;
  if (isMistyped) return door(say("That address is mistyped: a room code has four letters."));
  if (role !== "host") return door();
  return html`<${Nights} list=${listNights} openTable=${openTable} linkTo=${hostPage} />`;
}

mount(Page);
