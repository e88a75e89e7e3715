import { saveFile } from "../../lib/files.js";
import { useParty } from "../../lib/party.js";
import { say } from "../../lib/say.js";
import { html } from "../../lib/ui.js";

/** A public server deletes a night in the end, so its host can keep a copy. */
export function SaveTheNight() {
  const { table, you, ask } = useParty();
  if (!(table.remote && you.host && table.game)) return null;
  async function save() {
    const night = await ask("night");
    if (night) saveFile(`lcr-${table.code}-night.json`, JSON.stringify(night));
  }
  return html`<button type="button" onClick=${save}>${say("Save this night to a file")}</button>`;
}
