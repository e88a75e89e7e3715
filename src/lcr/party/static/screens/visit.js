// Being at a table: holds the connection, and gives every part of the page its `Party`.
import { Refusal, request } from "../lib/api.js";
import { useCues } from "../lib/cues.js";
import { credentials, promoteKey, randomText } from "../lib/keys.js";
import { PartyContext } from "../lib/party.js";
import { useShow } from "../lib/show.js";
import { announcement } from "../lib/story.js";
import { watch } from "../lib/stream.js";
import { html, useEffect, useMedia, useMemo, useRef, useState } from "../lib/ui.js";
import { Flights } from "../parts/chips.js";
import { Notice } from "../parts/controls.js";
import { Sheets } from "../sheets/sheets.js";
import { words } from "../words.js";
import { Door, Porch } from "./door.js";
import { Ending } from "./ending.js";
import { Phone } from "./phone.js";
import { BigScreen } from "./table.js";

const NOTICE = 8000;
const OUTDATED = 409;

/** @typedef {"guest" | "tv" | "host"} Role */

/** @param {{code: string, role: Role}} props */
export function Visit({ code, role }) {
  const [view, setView] = useState(/** @type {View | null} */ (null));
  const [lost, setLost] = useState(/** @type {Refusal | null} */ (null));
  // A TV only shows, even in the host's own browser.
  const headers = useMemo(() => (role === "tv" ? {} : credentials(code)), []);
  const path = `/api/tables/${code}`;

  useEffect(
    () =>
      watch(`${path}/events`, headers, {
        view: (view) => {
          setView(view);
          setLost(null);
        },
        lost: (refusal) => setLost(refusal ?? new Refusal(words.reconnecting, 0)),
      }),
    [],
  );

  useEffect(() => {
    if (view?.you.host?.owner) promoteKey(code);
  }, [view?.you.host?.owner]);

  if (!view && lost?.status)
    return html`<${Door} to=${role === "tv" ? "/tv/" : "/"} refusal=${lost.message} />`;
  if (!view) return html`<${Porch}><p role="status">${words.connecting}</p><//>`;
  if (role === "host" && !view.you.host)
    return html`<${Door} to="/" refusal=${words.door.notHost} />`;
  const trouble = view.table.closed ? null : (lost?.message ?? view.table.trouble);
  return html`<${Present} newest=${view} role=${role} path=${path} headers=${headers} trouble=${trouble} />`;
}

/** @param {{newest: View, role: Role, path: string, headers: Record<string, string>, trouble: string | null}} props */
function Present({ newest, role, path, headers, trouble }) {
  const { view, roll } = useShow(newest);
  const { table, you } = view;
  const [sheet, open] = useState(/** @type {string | null} */ (null));
  const [refused, setRefused] = useState(/** @type {Refusal | null} */ (null));
  const isWide = useMedia("(min-width: 800px) and (min-height: 480px)");
  const isBig = role === "tv" || (role === "host" && isWide);
  const tapped = useRef(-1); // the step that this screen has played, until the next one is drawn

  /** @type {import("../lib/party.js").Party["ask"]} */
  async function ask(where, body) {
    setRefused(null);
    try {
      return await request(path + where, { headers, body, tries: 3 });
    } catch (error) {
      // An outdated tap needs no telling off: the news that outdated it is on its way.
      if (error instanceof Refusal && error.status !== OUTDATED) setRefused(error);
      return null;
    }
  }

  /** @param {Command} command */
  const send = async (command) => Boolean(await ask("/commands", command));

  /** @param {Command} command */
  async function play(command) {
    if (roll || tapped.current === table.step) return false;
    tapped.current = table.step;
    const done = await send({ ...command, version: table.version });
    if (!done) tapped.current = -1;
    return done;
  }

  useEffect(() => {
    const timer = setTimeout(() => setRefused(null), NOTICE);
    return () => clearTimeout(timer);
  }, [refused]);

  // A guest's phone cuts the dice as soon as it has seen the commitment.
  const uncut = you.name && !you.host && table.game?.can_cut && table.game.commitment;
  useEffect(() => {
    if (!uncut) return;
    const body = { do: "cut", commitment: uncut, text: randomText() };
    request(`${path}/commands`, { headers, body }).catch(() => {}); // another phone will do it
  }, [uncut]);

  const party = { table, you, roll, ask, send, play, open };
  const notice = refused?.message ?? trouble;
  useCues(party, isBig);
  return html`
    <${PartyContext.Provider} value=${party}>
      <${table.closed ? Ending : isBig ? BigScreen : Phone} />
      ${roll?.flying && html`<${Flights} transfers=${roll.transfers} />`}
      <p class="unseen" role="status" data-version=${table.version}>${announcement(view)}</p>
      ${sheet ? html`<${Sheets} sheet=${sheet} notice=${notice} />` : html`<${Notice} text=${notice} />`}
    <//>`;
}
