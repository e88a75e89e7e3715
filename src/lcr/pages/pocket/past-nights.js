// The nights on this device: opening them, saving them to files and back, and deleting them.
import { dateAndTime, say, sayCount, series } from "../lib/say.js";
import { html, useState } from "../lib/ui.js";
import { Confirm } from "../parts/basics/confirm.js";
import { Notice } from "../parts/basics/controls.js";
import { useAttempt } from "./attempt.js";
import { ChooseFile } from "./choose-file.js";

/** @typedef {import("../homes/pocket/store.js").Kept} Kept */

const outcomes = () => ({
  new: say("That night has been added."),
  known: say("That night is already here, so nothing was added."),
  longer: say("That night was already here, and has been brought up to date."),
  forked: say("That copy has different games from the one here, so both are kept."),
});

/** @param {{nights: Kept[] | null, shelf: import("./shelf.js").Shelf, onOpen: (id: number) => void, onChange: () => void, children: Children}} props */
export function PastNights({ nights, shelf, onOpen, onChange, children }) {
  const { attempt, isBusy, refusal } = useAttempt();
  const [outcome, setOutcome] = useState(
    /** @type {keyof ReturnType<typeof outcomes> | null} */ (null),
  );

  /** @param {() => Promise<typeof outcome | void>} work */
  const act = (work) =>
    attempt(async () => {
      setOutcome(null);
      setOutcome((await work()) ?? null);
      onChange();
    });

  /** @param {Kept} night */
  const card = ({ id, started, summary: { players, games, closed } }) => html`
    <li class="card" key=${id}>
      <b>${series(players)}</b>
      <span class="small">
        ${dateAndTime(started)} · ${sayCount("{n} game", "{n} games", games)} · ${closed ? say("Finished") : say("Still open")}
      </span>
      <div class="replies">
        <button type="button" onClick=${() => onOpen(id)}>${closed ? say("Results") : say("Carry on")}</button>
        <button type="button" onClick=${() => act(() => shelf.save(id))}>${say("Save to a file")}</button>
        <${Confirm} label=${say("Delete")} question=${say("Delete this night?")} sure=${say("Yes, delete it")} onSure=${() => act(() => shelf.delete(id))}>
          <p>${say("Its games, standings and payments will be gone from this device. A file that you saved is not touched.")}</p>
        <//>
      </div>
    </li>`;

  return html`
    <${ChooseFile} label=${say("Open a saved night")} isBusy=${isBusy} onFile=${(/** @type {File} */ file) => act(() => shelf.add(file))} />
    ${children}
    <p role="status"><b>${outcome && outcomes()[outcome]}</b></p>
    ${nights?.length === 0 && html`<p>${say("No night has been played on this device yet.")}</p>`}
    <ul class="stack">${nights?.map(card)}</ul>
    <p class="small">${say("Nights are kept in this browser only. Safari clears a site that has gone unused for a week, unless it is on your home screen, so save any night that matters to a file.")}</p>
    <${Notice} text=${refusal} />`;
}
