// The host's list of seats.
import { useParty } from "../lib/party.js";
import { html, submitted, useState } from "../lib/ui.js";
import { Confirm, Field, IconButton, Select, Switch } from "../parts/controls.js";
import { Mascot } from "../parts/mascot.js";
import { words } from "../words.js";

export function Players() {
  const { table, send } = useParty();
  const add = submitted(
    async ({ name }, form) => (await send({ do: "add", name })) && form.reset(),
  );
  return html`
    <form class="row" onSubmit=${add}>
      <${Field} label=${words.host.add} name="name" required maxlength="24" />
      <button>${words.host.addButton}</button>
    </form>
    ${table.seats.length > 1 && html`<p class="small">${words.host.order} ${table.game && words.host.nextGame}</p>`}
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
  const device = seat.phone ? words.host.onPhone : words.host.noPhone;
  return html`
    <li class="card">
      <div class="row">
        <${Mascot} look=${seat.look} />
        <p><bdi>${name}</bdi><span class="small">${seat.way === "tap" ? device : words.seat.ways[seat.way]}</span></p>
        <${IconButton} icon="up" label=${words.host.up(name)} onClick=${move(-1)} />
        <${IconButton} icon="down" label=${words.host.down(name)} onClick=${move(1)} />
        <${IconButton} icon="edit" label=${words.host.edit(name)} pressed=${editing} onClick=${() => setEditing(!editing)} />
      </div>
      ${editing && html`<${Editor} seat=${seat} />`}
    </li>`;
}

/** @param {{seat: Seat}} props */
function Editor({ seat: { name, way, offered } }) {
  const { send } = useParty();
  return html`
    <form class="row" onSubmit=${submitted(({ to }) => send({ do: "rename", name, to }))}>
      <${Field} label=${words.host.name} name="to" defaultValue=${name} required maxlength="24" />
      <button>${words.save}</button>
    </form>
    <${Select} label=${words.host.way} value=${way} options=${words.seat.ways}
      onChange=${(/** @type {string} */ way) => send({ do: "way", name, way })} />
    <${Switch} label=${words.host.offer} on=${offered} onChange=${() => send({ do: "offer", name, offered: !offered })} />
    ${offered && html`<p class="small">${words.host.offered(name)}</p>`}
    <${Confirm} label=${words.host.remove} sure=${words.host.removeSure} onSure=${() => send({ do: "leave", name })} />`;
}
