// The big screen: a felt with the seats round it.
import { gameInPlay, gameJustOver, rollerOf, useParty } from "../lib/party.js";
import { layOut } from "../lib/ring.js";
import { say, sayAround, sayMessage } from "../lib/say.js";
import { classes, html, useLayoutEffect, useMemo, useRef, useState } from "../lib/ui.js";
import { Actions } from "../parts/actions.js";
import { Pot } from "../parts/chips.js";
import { Countdown } from "../parts/countdown.js";
import { headline } from "../parts/headline.js";
import { Invite, QrCode, typed } from "../parts/invite.js";
import { Logo } from "../parts/logo.js";
import { Mascot } from "../parts/mascot.js";
import { Menu } from "../parts/menu.js";
import { NextGame } from "../parts/next-game.js";
import { Confetti, Result } from "../parts/result.js";
import { Plaque } from "../parts/seat.js";
import { Swing } from "../parts/swing.js";
import { Tray } from "../parts/tray.js";

export function BigScreen() {
  const { table, you, links } = useParty();
  const game = gameInPlay(table);
  const address = html`<b>${typed(links.guest)}</b>`;
  return html`
    <div class="big-screen">
      <header class="bar">
        <${Logo} />
        <p class="which">${game && `${say("Game {number}", { number: game.number })} · ${sayMessage(game.rules.title)}`}</p>
        <p class="where">
          ${table.locked ? say("The room is locked") : sayAround("Join at {address}", { address })}
        </p>
        <${Menu} isBig />
      </header>
      <${Felt} />
      ${you.host && html`<footer><${Actions} /></footer>`}
      ${table.game?.ended === "won" && html`<${Confetti} />`}
    </div>`;
}

function Felt() {
  const { table, you, play } = useParty();
  const [game, over] = [gameInPlay(table), gameJustOver(table)];
  const seats = game?.seats ?? table.seats;
  const [stage, { width, height }] = useSize();
  const ring = useMemo(() => layOut(seats.length, width, height), [seats.length, width, height]);
  const px = (/** @type {number} */ length) => `${length}px`;
  const felt = {
    width: px(ring.felt.width),
    height: px(ring.felt.height),
    borderRadius: px(ring.radius),
  };

  /** @param {Seat} seat @param {number} at */
  function place(seat, at) {
    const { name } = seat;
    const plaque = html`<${Plaque} seat=${seat} />`;
    const canTake = you.host && game?.rules.takes && game.options.includes(name);
    return html`
      <li key=${name} style=${{ transform: `translate(${px(ring.places[at].x)}, ${px(ring.places[at].y)})` }}>
        ${
          canTake
            ? html`<button type="button" aria-label=${say("Take from {name}", { name })}
                onClick=${() => play({ do: "choose", choice: name })}>${plaque}</button>`
            : plaque
        }
      </li>`;
  }

  return html`
    <main class="stage" ref=${stage}>
      <div class="felt" style=${felt} />
      <div class="centre" style=${{ fontSize: px(ring.centreEm) }}>
        ${game ? html`<${Play} game=${game} />` : over ? html`<${Over} game=${over} />` : html`<${Invite} />`}
        ${!game && html`<${NextGame} />`}
      </div>
      <ol class=${classes({ ring: true, crowded: ring.crowded })} key=${width + height} style=${{ fontSize: px(ring.em) }} aria-label=${say("Players")}>
        ${seats.map(place)}
      </ol>
    </main>`;
}

/** @param {{game: Game}} props */
const Play = ({ game }) => html`
  <div class="play"><${Pot} chips=${game.pot} /><${Tray} game=${game} /></div>
  <div class="turn" key=${game.turn}>
    <h2><${Mascot} look=${rollerOf(game).look} /><span>${headline(game, null)}</span></h2>
    <${Countdown} game=${game} />
  </div>`;

/** @param {{game: Game}} props */
function Over({ game }) {
  const { locked, chances } = useParty().table;
  return html`
    <div class="over">
      <${Result} game=${game} you=${null} />
      ${chances && html`<div class="chart"><${Swing} game=${game} /></div>`}
      ${!locked && html`<div class="latecomers"><${QrCode} />${say("Scan to play")}</div>`}
    </div>`;
}

function useSize() {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const [size, setSize] = useState({ width: innerWidth, height: innerHeight });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width && contentRect.height) setSize(contentRect);
    });
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return /** @type {const} */ ([ref, size]);
}
