import { percent, say } from "../../lib/say.js";

/** A seat's chance in a game that is still open, so never 0% or 100%. @param {number} share */
export const roughChance = (share) =>
  share < 0.005 ? `<${percent(0.01)}` : percent(Math.min(0.99, share));

/** @param {number} share */
export const chanceToWin = (share) => say("{chance} to win", { chance: roughChance(share) });
