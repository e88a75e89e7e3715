// What a screen says to its table, and what it can tell its owner about how that went.
import { Refused } from "../homes/home.js";
import { placeOf, playerOf } from "./party.js";
import { randomText } from "./random.js";
import { say } from "./say.js";
import { useEffect, useRef, useState } from "./ui.js";

const NOTICE = 8000; // ms that a refusal stays up
const UNSEEN = 4000; // ms after its answer, by when a step that has not shown up was lost with a backup
const SLOW = 1500; // ms without an answer before the screen says so

/** @typedef {(view: View) => boolean} IsDone */
/** @typedef {{why: Refused, isDone: IsDone, version: number}} Failure `version` is the one it was tried on */

/**
 * How a view shows that a command has nothing left to do. A reply can be lost, and a second try
 * refused because the first one worked, so the view has the last word.
 * @param {Command} command @param {View} before @returns {IsDone}
 */
function doneWhen(command, before) {
  /** @param {Table} table @param {unknown} name */
  const seats = (table, name) => placeOf(table, `${name}`.trim()) >= 0;
  /** @type {Record<string, IsDone>} */
  const byCommand = {
    add: ({ table }) => seats(table, command.name),
    join: ({ you }) => playerOf(you) !== null,
    leave: ({ table }) => !seats(table, command.name),
    rename: ({ table }) => seats(table, command.to),
    "take-over": ({ you }) => you.stands_in,
    paid: ({ table }) => table.money?.paid.length !== before.table.money?.paid.length,
    close: ({ table }) => table.closed,
    abandon: ({ table }) => table.game?.ended === "abandoned",
  };
  /** @type {IsDone} */
  const moved = ({ table }) => "version" in command && table.step !== before.table.step;
  const isDone = byCommand[command.do] ?? moved;
  return isDone(before) ? () => false : isDone;
}

/**
 * @param {import("../homes/home.js").Home} home
 * @param {import("./show.js").Show} show
 * @param {View} newest
 */
export function useCommands(home, { view: { table }, roll }, newest) {
  const [refused, setRefused] = useState(/** @type {Failure | null} */ (null));
  const [overdue, setOverdue] = useState(/** @type {IsDone[]} */ ([])); // of the commands that are slow
  // The step that this screen has played, until the next one is drawn.
  const [played, setPlayed] = useState(/** @type {{step: number, do: string} | null} */ (null));
  const now = useRef({ newest, played }); // for what runs between two drawings
  now.current = { newest, played };

  /** @param {unknown} error @param {IsDone} isDone */
  function showRefusal(error, isDone = () => false) {
    if (!(error instanceof Refused)) throw error;
    setRefused({ why: error, isDone, version: newest.table.version });
    return null;
  }

  /** @type {import("./party.js").Party["ask"]} */
  function ask(query, details) {
    setRefused(null);
    return home.ask(query, details).catch(showRefusal);
  }

  /** @param {Command} command */
  async function send(command) {
    const isDone = doneWhen(command, newest);
    const timer = setTimeout(() => setOverdue((all) => [...all, isDone]), SLOW);
    setRefused(null);
    try {
      await home.send(command);
      return true;
    } catch (error) {
      if (isDone(now.current.newest)) return true;
      showRefusal(error, isDone);
      return false;
    } finally {
      clearTimeout(timer);
      setOverdue((all) => (all.includes(isDone) ? all.filter((other) => other !== isDone) : all));
    }
  }

  /** @param {Command} command */
  async function play(command) {
    if (roll || now.current.played?.step === table.step) return false;
    const mine = { step: table.step, do: command.do };
    now.current.played = mine;
    setPlayed(mine);
    const done = await send({ ...command, version: table.version });
    const forget = () => setPlayed((latest) => (latest === mine ? null : latest));
    if (done) setTimeout(forget, UNSEEN);
    else forget();
    return done;
  }

  useEffect(() => {
    const timer = setTimeout(() => setRefused(null), NOTICE);
    return () => clearTimeout(timer);
  }, [refused]);

  // A guest's phone cuts the dice as soon as it has seen the commitment.
  const { game } = newest.table;
  const uncut = playerOf(newest.you) && !newest.you.host && game?.can_cut && game.commitment;
  useEffect(() => {
    if (!uncut) return;
    const cut = { do: "cut", commitment: uncut, text: randomText() };
    home.send(cut).catch(() => {}); // another phone will do it
  }, [uncut]);

  const isSlow = overdue.some((isDone) => !isDone(newest));
  // An outdated tap is only worth a word if it is still to be done once the news has come.
  const isEarly = refused?.why.kind === "outdated" && refused.version === newest.table.version;
  const refusal = refused && !isEarly && !refused.isDone(newest) ? refused.why.message : null;
  return {
    ask,
    lookUp: home.ask,
    send,
    play,
    awaited: played?.step === table.step ? played.do : null,
    notice: refusal ?? (isSlow ? say("Still trying to reach the table…") : null),
  };
}
