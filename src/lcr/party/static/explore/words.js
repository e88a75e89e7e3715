import { words as base } from "../words.js";

const count = (number, one) => `${number.toLocaleString("en")} ${one}${number === 1 ? "" : "s"}`;
const listed = (items) => items.join(" and ");
const duration = (seconds) => count(Math.max(1, Math.round(seconds / 60)), "minute");
const language = "en";
export const words = {
  ...base,
  explore: {
    title: "Odds explorer",
    question: "The question",
    players: "Players",
    rules: "Rules",
    position: "Set up a position",
    /** @type {OfNumber} */
    seat: (seat) => `Seat ${seat}`,
    /** @type {OfNumber} */
    toPot: (seat) => `Move a chip from seat ${seat} to the pot`,
    /** @type {OfNumber} */
    fromPot: (seat) => `Move a chip from the pot to seat ${seat}`,
    /** @type {OfNumber} */
    pot: (chips) => `${count(chips, "chip")} in the pot. Chips move by way of the pot.`,
    turn: "The seat to roll",
    newGame: "Back to a new game",
    again: "Start again",
    working: "Working out the odds… The very first answer can take a minute.",
    share: "Scan, or open",
    download: "Download CSV",
    /** @type {OfText} */
    table: (title) => `${title} As a table`,
    /** @type {(odds: ExploredOdds) => string} */
    method: ({ method, error, games, policy }) =>
      ({
        exact: error ? `Exact: each chance within 1e${Math.ceil(Math.log10(error))}.` : "Exact.",
        compressed: `Compressed: each chance within an estimated ${error.toExponential(0)}.`,
        simulated:
          `Simulated: ${games?.toLocaleString(language)} games, each chance within ` +
          `${(Math.ceil(error * 1e4) / 100).toFixed(2)} points (95% interval).`,
      })[method] +
      (policy === "dot" ? " Each W is named a dot, unless a C would win." : "") +
      (policy && policy !== "dot" ? ` Each W takes from the ${policy} player.` : ""),

    chances: "Who wins?",
    seatHeading: "Seat",
    chance: "Chance",
    fairShare: "Fair share",
    boxed: "Boxed rules",
    error: "95% interval",
    /** @type {OfText} */
    fair: (share) => `A fair share is ${share}. In a new game, seat 1 rolls first.`,
    /** @type {OfText} */
    nobody: (share) => `Nobody wins ${share} of games.`,

    length: "How long does it take?",
    over: "This game is already over.",
    rolls: "Rolls",
    rollsFrom: "Rolls from",
    rollsTo: "To",
    ofGames: "Share of games",
    /** @type {(odds: ExploredOdds, secondsARoll: number) => string} */
    lasts: ({ median_rolls, p95_rolls }, secondsARoll) =>
      `Typically ${count(median_rolls, "roll")}: ${duration(median_rolls * secondsARoll)} at ` +
      `${secondsARoll} seconds a roll. One game in 20 takes over ${p95_rolls}.`,
    /** @type {(odds: ExploredOdds) => string} */
    boxedLasts: ({ median_rolls }) => `The boxed rules typically take ${median_rolls}.`,

    many: "What if we play many games?",
    manyGist: "A few games can go any way. The more there are, the less room luck has.",
    play: "Play many games",
    follow: "Follow",
    games: "Games played",
    /** @type {(games: number, seat: number, share: string) => string} */
    after: (games, seat, share) =>
      `After ${games.toLocaleString(language)} games, seat ${seat} has won ${share}.`,
    observed: "Share won",
    predicted: "Predicted",
    usual: "Where luck lands 19 times in 20",
    wins: "Wins",
    usualFrom: "Usual from",
    usualTo: "To",

    own: "How did our games go?",
    ownGist: "Type how many games each seat won. Count the seats from whoever rolled first.",
    unwon: "Nobody",
    compare: "Compare",
    /** @type {(tally: Tally) => string} */
    verdict: ({ games, small, seats }) => {
      const names = seats.map((_, n) => (n + 1 < seats.length ? `seat ${n + 1}` : "unwon games"));
      const unusual = names.filter((_, n) => seats[n].unusual);
      if (unusual.length)
        return `Unusual for ${listed(unusual)}: luck does that less than 1 time in 100. Check the count and the rules.`;
      const caution = small ? " So few would hide even a large bias." : "";
      return `Nothing beyond luck in ${count(games, "game")}.${caution}`;
    },
  },
};
