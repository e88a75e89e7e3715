import { useAnswer } from "./answer.js";
import { useParty } from "./party.js";

/** The next game's rulebook, or that of the game being played. Null until it comes. @param {Game | null} playing */
export function useRulebook(playing) {
  const { table, lookUp } = useParty();
  const rules = JSON.stringify((playing ?? table).rules);
  return useAnswer(() => lookUp("rulebook", { playing: Boolean(playing) }), [rules]).answer;
}
