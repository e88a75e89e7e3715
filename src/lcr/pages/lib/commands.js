// What a screen says to its table.
import { Refusal, request } from "./api.js";
import { randomText } from "./keys.js";
import { useEffect, useRef, useState } from "./ui.js";

const NOTICE = 8000; // ms that a refusal stays up
const OUTDATED = 409;

/**
 * @param {string} path
 * @param {Record<string, string>} headers
 * @param {import("./show.js").Show} show
 */
export function useCommands(path, headers, { view: { table, you }, roll }) {
  const [refused, setRefused] = useState(/** @type {Refusal | null} */ (null));
  const tapped = useRef(-1); // the step that this screen has played, until the next one is drawn

  /** @type {import("./party.js").Party["ask"]} */
  async function ask(where, body) {
    setRefused(null);
    try {
      return await request(path + where, { headers, body, tries: 3 });
    } catch (error) {
      // An outdated tap needs no telling off: the news that outdated it is on its way.
      if (error instanceof Refusal && error.status !== OUTDATED) setRefused(error);
      return null;
    }
  }

  /** @param {Command} command */
  const send = async (command) => Boolean(await ask("/commands", command));

  /** @param {Command} command */
  async function play(command) {
    if (roll || tapped.current === table.step) return false;
    tapped.current = table.step;
    const done = await send({ ...command, version: table.version });
    if (!done) tapped.current = -1;
    return done;
  }

  useEffect(() => {
    const timer = setTimeout(() => setRefused(null), NOTICE);
    return () => clearTimeout(timer);
  }, [refused]);

  // A guest's phone cuts the dice as soon as it has seen the commitment.
  const uncut = you.name && !you.host && table.game?.can_cut && table.game.commitment;
  useEffect(() => {
    if (!uncut) return;
    const body = { do: "cut", commitment: uncut, text: randomText() };
    request(`${path}/commands`, { headers, body }).catch(() => {}); // another phone will do it
  }, [uncut]);

  return { ask, send, play, refused };
}
