// The host's list of seats.
import { useParty } from "../lib/party.js";
import { say } from "../lib/say.js";
import { html, submitted, useState } from "../lib/ui.js";
import { Confirm, Field, IconButton, Select, Switch } from "../parts/controls.js";
import { Mascot } from "../parts/mascot.js";
import { ways } from "../parts/seat.js";

export function Players() {
  const { table, send } = useParty();
  const add = submitted(
    async ({ name }, form) => (await send({ do: "add", name })) && form.reset(),
  );
  return html`
    <form class="row" onSubmit=${add}>
      <${Field} label=${say("Add a player without a phone")} name="name" required />
      <button>${say("Add")}</button>
    </form>
    ${table.seats.length > 1 && html`<p class="small">${say("List them clockwise: each passes left to the one below.")} ${table.game && say("Changes count from the next game.")}</p>`}
    <ol class="stack players">
      ${table.seats.map((seat, at) => html`<${Player} key=${seat.look} seat=${seat} place=${at + 1} />`)}
    </ol>`;
}

/** @param {{seat: Seat, place: number}} props */
function Player({ seat, place }) {
  const { send } = useParty();
  const [editing, setEditing] = useState(false);
  const { name } = seat;
  const move = (/** @type {number} */ by) => () => send({ do: "move", name, seat: place + by });
  const device = seat.phone ? say("On a phone") : say("No phone");
  return html`
    <li class="card">
      <div class="row">
        <${Mascot} look=${seat.look} />
        <p><bdi>${name}</bdi><span class="small">${seat.way === "tap" ? device : ways()[seat.way]}</span></p>
        <${IconButton} icon="up" label=${say("Move {name} up", { name })} onClick=${move(-1)} />
        <${IconButton} icon="down" label=${say("Move {name} down", { name })} onClick=${move(1)} />
        <${IconButton} icon="edit" label=${say("Change {name}", { name })} pressed=${editing} onClick=${() => setEditing(!editing)} />
      </div>
      ${editing && html`<${Editor} seat=${seat} />`}
    </li>`;
}

/** @param {{seat: Seat}} props */
function Editor({ seat: { name, way, offered } }) {
  const { send } = useParty();
  return html`
    <form class="row" onSubmit=${submitted(({ to }) => send({ do: "rename", name, to }))}>
      <${Field} label=${say("Name")} name="to" defaultValue=${name} required />
      <button>${say("Save")}</button>
    </form>
    <${Select} label=${say("How they roll")} value=${way} options=${ways()}
      onChange=${(/** @type {string} */ way) => send({ do: "way", name, way })} />
    <${Switch} label=${say("Hand this seat to a new phone")} on=${offered} onChange=${() => send({ do: "offer", name, offered: !offered })} />
    ${offered && html`<p class="small">${say("On the new phone, scan the code and tap “I’m {name}”.", { name })}</p>`}
    <${Confirm} label=${say("Remove from the table")} sure=${say("Yes, remove")} onSure=${() => send({ do: "leave", name })} />`;
}
