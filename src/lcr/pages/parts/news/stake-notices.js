// What several screens must say where there is a stake.
import { say } from "../../lib/say.js";

/** @param {Amount} amount */
export const anteNotice = (amount) => say("Adults only: each pays {amount} a game", { amount });

export const whereToGetHelp = () =>
  say("If gambling stops being fun, gamblingtherapy.org gives free, private help.");
