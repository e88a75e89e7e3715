// What a screen says to its table.
import { Refused } from "../homes/home.js";
import { randomText } from "./random.js";
import { useEffect, useRef, useState } from "./ui.js";

const NOTICE = 8000; // ms that a refusal stays up

/**
 * @param {import("../homes/home.js").Home} home
 * @param {import("./show.js").Show} show
 */
export function useCommands(home, { view: { table, you }, roll }) {
  const [refused, setRefused] = useState(/** @type {Refused | null} */ (null));
  const tapped = useRef(-1); // the step that this screen has played, until the next one is drawn

  /** Gives null for a refusal, and shows it. @template T @param {Promise<T>} answer */
  async function heed(answer) {
    setRefused(null);
    try {
      return await answer;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      // An outdated tap needs no telling off: the news that outdated it is on its way.
      if (error.kind !== "outdated") setRefused(error);
      return null;
    }
  }

  /** @type {import("./party.js").Party["ask"]} */
  const ask = (query, details) => heed(home.ask(query, details));

  /** @param {Command} command */
  const send = async (command) => (await heed(home.send(command).then(() => true))) ?? false;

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
    const cut = { do: "cut", commitment: uncut, text: randomText() };
    home.send(cut).catch(() => {}); // another phone will do it
  }, [uncut]);

  return { ask, send, play, refused };
}
