import { useParty } from "../lib/party.js";
import { isMuted, setMuted } from "../lib/sound.js";
import { html, useState } from "../lib/ui.js";
import { words } from "../words.js";
import { IconButton } from "./controls.js";

/** @param {{isBig?: boolean}} props */
export function Menu({ isBig }) {
  const { table, you, open } = useParty();
  const [muted, showMuted] = useState(isMuted());
  const toggleSound = () => {
    setMuted(!muted);
    showMuted(!muted);
  };
  const toggleFullScreen = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  /** @param {"how" | "night" | "invite" | "host"} name */
  const opener = (name, sheet = `${name}`) => html`
    <${IconButton} icon=${name} label=${words.menu[name]} onClick=${() => open(sheet)} />`;
  return html`
    <nav class="menu" aria-label=${words.menu.label}>
      ${opener("how")}
      ${opener("night")}
      ${isBig && !table.closed && opener("invite")}
      <${IconButton} icon=${muted ? "muted" : "sound"} label=${words.menu.sound} pressed=${!muted} onClick=${toggleSound} />
      ${
        isBig &&
        document.fullscreenEnabled &&
        html`
        <${IconButton} icon="fullScreen" label=${words.menu.fullScreen} onClick=${toggleFullScreen} />`
      }
      ${you.host && !table.closed && opener("host", "players")}
    </nav>`;
}
