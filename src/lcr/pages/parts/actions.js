// What this screen can do next: deal, roll, tap in real dice, or play a Wild.
import { gameInPlay, rollerOf, useParty } from "../lib/party.js";
import { classes, html, useSpareFocus } from "../lib/ui.js";
import { words } from "../words.js";
import { Choices } from "./choices.js";
import { Confirm } from "./controls.js";
import { Icon } from "./icon.js";
import { Keypad } from "./keypad.js";

export function Actions() {
  const { table, you, play } = useParty();
  const game = gameInPlay(table);
  return html`
    <div class="actions">
      <div class="next" ref=${useSpareFocus()}>
        ${game ? html`<${Turn} game=${game} />` : you.host && html`<${Deal} />`}
      </div>
      ${
        you.host &&
        table.game?.can_undo &&
        html`
        <button type="button" onClick=${() => play({ do: "undo" })}><${Icon} name="undo" />${words.host.undo}</button>`
      }
    </div>`;
}

/** @param {{game: Game}} props */
function Turn({ game }) {
  const { table, you, play, roll } = useParty();
  const { name, way, phone } = rollerOf(game);
  const isYours = name === you.name;
  const mayPlay = isYours || you.host;
  const cards = Boolean(game.rules.deck);
  if (mayPlay && game.options.length) return html`<${Choices} game=${game} />`;
  if (mayPlay && way === "real") {
    const prompt = isYours ? words.play.tapInYours : words.play.tapIn(name);
    return html`<${Keypad} key=${table.step} game=${game} prompt=${prompt} />`;
  }
  const offer = isYours ? words.play.roll(cards) : words.play.rollFor(name, cards);
  // Never removed or truly disabled, so that a keyboard's focus stays on it from turn to turn.
  return html`
    <button type="button" aria-disabled=${!mayPlay || Boolean(roll)} onClick=${() => mayPlay && play({ do: "roll" })}
      class=${classes({ roll: true, yours: isYours && !roll, primary: isYours || (mayPlay && !phone && way === "tap") })}>
      ${roll ? words.play.rolling : mayPlay ? offer : words.play.turn(name)}
    </button>`;
}

function Deal() {
  const { table, play, send, open } = useParty();
  return html`
    <div class="row dealing">
      ${
        table.can_deal &&
        html`
        <button type="button" class="primary deal" onClick=${() => play({ do: "deal" })}>
          ${table.game ? words.host.next : words.host.start}
        </button>`
      }
      <button type="button" onClick=${() => open("players")}>${words.host.tabs.players}</button>
      <button type="button" onClick=${() => open("rules")}>${words.host.tabs.rules}</button>
      ${
        table.game &&
        html`
        <${Confirm} label=${words.host.end} sure=${words.host.endSure} onSure=${() => send({ do: "close" })} />`
      }
    </div>`;
}
