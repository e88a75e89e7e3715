import { useParty } from "../../lib/party.js";
import { say } from "../../lib/say.js";
import { html } from "../../lib/ui.js";
import { Mascot } from "../pieces/mascot.js";

/** It is not offered at a table with a stake, which would refuse it. */
export function AddComputer() {
  const { table, send } = useParty();
  if (table.money?.stake) return null;
  const add = () => send({ do: "computer", seat: table.seats.length + 1 });
  return html`<button type="button" onClick=${add}><${Mascot} look=${-1} />${say("Add a computer player")}</button>`;
}
