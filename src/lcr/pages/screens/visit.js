// Being at a table: holds the connection, and gives every part of the page its `Party`.
import { Refusal } from "../lib/api.js";
import { useCommands } from "../lib/commands.js";
import { useCues } from "../lib/cues.js";
import { credentials, promoteKey } from "../lib/keys.js";
import { PartyContext } from "../lib/party.js";
import { useShow } from "../lib/show.js";
import { announcement } from "../lib/story.js";
import { watch } from "../lib/stream.js";
import { html, useEffect, useMedia, useMemo, useState } from "../lib/ui.js";
import { Notice } from "../parts/controls.js";
import { Flights } from "../parts/flights.js";
import { Sheets } from "../sheets/sheets.js";
import { words } from "../words.js";
import { Door, Porch } from "./door.js";
import { Ending } from "./ending.js";
import { Phone } from "./phone.js";
import { BigScreen } from "./table.js";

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

  if (!view && lost?.status) return html`<${Door} role=${role} refusal=${lost.message} />`;
  if (!view) return html`<${Porch}><p role="status">${words.connecting}</p><//>`;
  if (role === "host" && !view.you.host)
    return html`<${Door} role=${role} refusal=${words.door.notHost} />`;
  const trouble = view.table.closed ? null : (lost?.message ?? view.table.trouble);
  return html`<${Present} newest=${view} role=${role} path=${path} headers=${headers} trouble=${trouble} />`;
}

/** @param {{newest: View, role: Role, path: string, headers: Record<string, string>, trouble: string | null}} props */
function Present({ newest, role, path, headers, trouble }) {
  const { view, roll } = useShow(newest);
  const { table, you } = view;
  const [sheet, open] = useState(/** @type {string | null} */ (null));
  const { refused, ...commands } = useCommands(path, headers, { view, roll });
  const isWide = useMedia("(min-width: 800px) and (min-height: 480px)");
  const isBig = role === "tv" || (role === "host" && isWide);
  const party = { table, you, newest, roll, open, ...commands };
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
