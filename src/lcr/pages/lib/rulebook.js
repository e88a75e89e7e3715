import { useParty } from "./party.js";
import { useEffect, useState } from "./ui.js";

/** The next game's rulebook, or that of the game being played. Null until it comes. @param {Game | null} playing */
export function useRulebook(playing) {
  const { table, ask } = useParty();
  const [rulebook, setRulebook] = useState(/** @type {Rulebook | null} */ (null));
  useEffect(() => {
    let wanted = true; // answers can overtake each other
    ask("rulebook", { playing: Boolean(playing) }).then((answer) => {
      if (wanted && answer) setRulebook(answer);
    });
    return () => {
      wanted = false;
    };
  }, [JSON.stringify((playing ?? table).rules)]);
  return rulebook;
}
