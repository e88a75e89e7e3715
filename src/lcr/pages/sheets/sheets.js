// The panels that open over a table. Those in one group are tabs of the same panel.
import { useParty } from "../lib/party.js";
import { html } from "../lib/ui.js";
import { Tabs } from "../parts/controls.js";
import { Invite } from "../parts/invite.js";
import { Sheet } from "../parts/sheet.js";
import { words } from "../words.js";
import { HowToPlay } from "./how.js";
import { CheckTheDice, History, Night } from "./night.js";
import { Players } from "./players.js";
import { Room } from "./room.js";
import { Rules } from "./rules.js";

const night = {
  title: words.menu.night,
  tabs: { night: words.night.standings, history: words.night.history, check: words.check.title },
};
const host = { title: words.menu.host, tabs: words.host.tabs };

/** @type {Record<string, {title: string, tabs?: Record<string, string>, Body: () => unknown}>} */
const SHEETS = {
  how: { title: words.menu.how, Body: HowToPlay },
  invite: { title: words.menu.invite, Body: Invite },
  night: { ...night, Body: Night },
  history: { ...night, Body: History },
  check: { ...night, Body: CheckTheDice },
  players: { ...host, Body: Players },
  rules: { ...host, Body: Rules },
  room: { ...host, Body: Room },
};

/** @param {{sheet: string, notice: string | null}} props */
export function Sheets({ sheet, notice }) {
  const { open } = useParty();
  const { title, tabs, Body } = SHEETS[sheet];
  return html`
    <${Sheet} title=${title} notice=${notice} onClose=${() => open(null)}>
      ${tabs && html`<${Tabs} tabs=${tabs} current=${sheet} onPick=${open} />`}
      <${Body} />
    <//>`;
}
