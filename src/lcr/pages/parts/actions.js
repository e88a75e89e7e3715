// What this screen can do next: deal, roll, tap in real dice, or play a Wild.
import { gameInPlay, rollerOf, useParty } from "../lib/party.js";
import { say } from "../lib/say.js";
import { classes, html, useSpareFocus } from "../lib/ui.js";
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
        <button type="button" onClick=${() => play({ do: "undo" })}><${Icon} name="undo" />${say("Undo")}</button>`
      }
    </div>`;
}

/** @param {{game: Game}} props */
function Turn({ game }) {
  const { table, you, play, roll } = useParty();
  const { name, way, phone } = rollerOf(game);
  const isYours = name === you.name;
  const mayPlay = isYours || you.host;
  if (mayPlay && game.options.length) return html`<${Choices} game=${game} />`;
  if (mayPlay && way === "real") {
    const prompt = isYours ? say("What did you roll?") : say("What did {name} roll?", { name });
    return html`<${Keypad} key=${table.step} game=${game} prompt=${prompt} />`;
  }
  const offer = game.rules.deck
    ? { yours: say("Draw"), theirs: say("Draw for {name}", { name }) }
    : { yours: say("Roll"), theirs: say("Roll for {name}", { name }) };
  const label = isYours ? offer.yours : offer.theirs;
  // Never removed or truly disabled, so that a keyboard's focus stays on it from turn to turn.
  return html`
    <button type="button" aria-disabled=${!mayPlay || Boolean(roll)} onClick=${() => mayPlay && play({ do: "roll" })}
      class=${classes({ roll: true, yours: isYours && !roll, primary: isYours || (mayPlay && !phone && way === "tap") })}>
      ${roll ? say("Rolling…") : mayPlay ? label : say("{name}’s turn", { name })}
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
          ${table.game ? say("Next game") : say("Start the game")}
        </button>`
      }
      <button type="button" onClick=${() => open("players")}>${say("Players")}</button>
      <button type="button" onClick=${() => open("rules")}>${say("Rules")}</button>
      ${
        table.game &&
        html`
        <${Confirm} label=${say("End the night")} sure=${say("Yes, end the night")} onSure=${() => send({ do: "close" })} />`
      }
    </div>`;
}
