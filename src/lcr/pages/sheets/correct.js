// Putting the record right, when it and a real table differ.
import { gameInPlay, rollerOf, useParty } from "../lib/party.js";
import { number, say, sayCount } from "../lib/say.js";
import { html, useState } from "../lib/ui.js";
import { IconButton, Select } from "../parts/basics/controls.js";
import { Mascot } from "../parts/pieces/mascot.js";
import { Name } from "../parts/pieces/name.js";

export function Correct() {
  const { table } = useParty();
  const game = gameInPlay(table);
  if (!game?.overrulable)
    return html`<p>${say("Chips can be corrected only during a game with real dice.")}</p>`;
  return html`<${Count} key=${table.step} game=${game} />`;
}

/** @param {{game: Game}} props */
function Count({ game }) {
  const { play, awaited, open } = useParty();
  const [chips, setChips] = useState(game.chips);
  const [turn, setTurn] = useState(rollerOf(game).name);
  const pot = game.pot + sum(game.chips) - sum(chips);
  const names = Object.fromEntries(game.seats.map(({ name }, at) => [at, name]));
  const save = async () => (await play({ do: "correct", chips, turn })) && open(null);
  /** @param {number} seat @param {number} by */
  const change = (seat, by) => () =>
    setChips((chips) => chips.map((held, at) => (at === seat ? Math.max(0, held + by) : held)));
  /** @param {Seat} seat @param {number} at */
  const row = ({ name, look }, at) => html`
    <li class="row" key=${name}>
      <${Mascot} look=${look} /><${Name} name=${name} />
      <${IconButton} icon="less" label=${say("One chip fewer for {name}", { name })} repeats onClick=${change(at, -1)} />
      <output>${number(chips[at])}</output>
      <${IconButton} icon="more" label=${say("One chip more for {name}", { name })} repeats onClick=${change(at, 1)} />
    </li>`;
  return html`
    <${Select} label=${say("Who rolls next")} value=${`${Object.values(names).indexOf(turn)}`} options=${names}
      onChange=${(/** @type {string} */ at) => setTurn(names[at])} />
    <ol class="count">${game.seats.map(row)}</ol>
    <div class="bar">
      <b role="status">
        ${pot < 0 ? sayCount("{n} chip too many", "{n} chips too many", -pot) : sayCount("{n} chip in the pot", "{n} chips in the pot", pot)}
      </b>
      <button type="button" class="primary" aria-disabled=${Boolean(awaited)} onClick=${save}>${say("Save")}</button>
    </div>`;
}

/** @param {number[]} chips */
const sum = (chips) => chips.reduce((all, held) => all + held, 0);
