// Every word on the pages, but for the line that the HTML shows where no script runs.
// To translate them, translate this file.

const language = "en";

/** @type {(number: number, one: string) => string} */
const count = (number, one) => `${number} ${one}${number === 1 ? "" : "s"}`;
/** @type {(items: string[]) => string} */
const listed = (items) =>
  items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items[items.length - 1]}` : items[0];
/** @type {(shares: [place: string, chips: number][], word: string) => string} */
const shared = (shares, word) =>
  listed(shares.map(([place, n]) => `${n}\u00a0${word}\u00a0${place}`));
/** @type {(seconds: number) => string} */
const duration = (seconds) =>
  seconds < 7200
    ? count(Math.max(1, Math.round(seconds / 60)), "minute")
    : count(Math.round(seconds / 3600), "hour");

/** @typedef {(text: string) => string} OfText */
/** @typedef {(number: number) => string} OfNumber */
/** @typedef {Record<string, string>} ByKind */

export const words = {
  language,
  title: "Left Center Right",
  close: "Close",
  cancel: "Cancel",
  save: "Save",
  connecting: "Finding the table…",
  reconnecting: "Reconnecting… Your seat is safe.",
  unreachable: "The table did not answer: check the Wi-Fi, and try again.",
  /** @type {OfNumber} */
  chips: (chips) => count(chips, "chip"),
  /** @type {OfNumber} */
  wins: (wins) => count(wins, "win"),
  /** @type {OfNumber} */
  game: (number) => `Game ${number}`,
  /** @type {OfNumber} */
  percent: (share) => (share < 0.005 ? "<1%" : `${Math.min(99, Math.round(share * 100))}%`),

  door: {
    code: "Room code",
    where: "The four letters on the big screen",
    enter: "Go to the table",
    notHost: "To host, open the private link that lcr party printed in the terminal.",
  },

  tables: {
    title: "Your tables",
    open: "Open a new table",
    inPlay: "Open",
    over: "Finished",
    /** @type {(night: PastNight) => string} */
    summary: ({ started, games }) => {
      const when = new Date(started).toLocaleString(language, {
        dateStyle: "medium",
        timeStyle: "short",
      });
      return `${when} · ${count(games, "game")}`;
    },
  },

  menu: {
    label: "Menu",
    how: "How to play",
    night: "The night",
    invite: "Invite",
    host: "Host",
    sound: "Sound",
    fullScreen: "Full screen",
  },

  invite: {
    title: "Scan to play",
    /** @type {OfText} */
    qr: (address) => `QR code for ${address}`,
    or: "or open",
    andType: "and type",
    joinAt: "Join at",
    wifi: "Join the same Wi-Fi first.",
    trouble:
      "Nobody connecting? Turn off mobile data, avoid a guest network, and let Python through " +
      "this computer’s firewall.",
    unreachable: "Phones cannot reach this address: put this computer on the Wi-Fi.",
    locked: "The room is locked",
    tv: "On a smart TV, open",
  },

  join: {
    title: "Pull up a chair",
    name: "Your name",
    sit: "Join the table",
    late: "A game is on. You can watch, and you’ll be dealt in to the next.",
    locked: "The host has locked this room: ask them to unlock it.",
    /** @type {OfText} */
    claim: (name) => `I’m ${name}`,
    takeSeat: "Take a seat",
    leave: "Leave the table",
    leaveSure: "Yes, leave",
  },

  lobby: {
    /** @type {OfText} */
    welcome: (name) => `You’re in, ${name}!`,
    /** @type {OfNumber} */
    needed: (more) => `Waiting for ${count(more, "more player")}`,
    ready: "Waiting for the host to start",
    settle: "Too few players for another game",
    nextGame: "You’re in the next game",
    players: "Players",
    /** @type {OfNumber} */
    carried: (chips) => `${count(chips, "chip")} carried over for the next winner`,
  },

  seat: {
    waiting: "waiting",
    ready: "ready",
    resting: "resting",
    away: "phone away",
    toWin: "to win",
    /** @type {OfText} */
    takeFrom: (name) => `Take from ${name}`,
    /** @type {ByKind} */
    ways: { tap: "Taps to roll", real: "Real dice", auto: "Automatic" },
    left: "Your left",
    right: "Your right",
    /** @type {OfNumber} */
    youHave: (chips) => `You have ${count(chips, "chip")}.`,
    comeBack: "No chips, but you’re still in: one can come your way.",
  },

  play: {
    pot: "Pot",
    thePot: "the pot",
    yourTurn: "Your turn!",
    /** @type {OfText} */
    turn: (name) => `${name}’s turn`,
    /** @type {OfText} */
    starts: (name) => `${name} goes first`,
    /** @type {(cards: boolean) => string} */
    roll: (cards) => (cards ? "Draw" : "Roll"),
    /** @type {(name: string, cards: boolean) => string} */
    rollFor: (name, cards) => `${cards ? "Draw" : "Roll"} for ${name}`,
    rolling: "Rolling…",
    /** @type {OfText} */
    tapIn: (name) => `What did ${name} roll?`,
    tapInYours: "What did you roll?",
    pips: "Pips",
    letters: "Letters",
    erase: "Erase",
    enter: "Done",
    take: "Wild! Take a chip from…",
    assign: "Wild! Make it…",
    /** @type {ByKind} */
    faces: { L: "Left", C: "Center", R: "Right", ".": "Dot", W: "Wild" },
    /** @type {OfNumber} */
    pip: (pips) => count(pips, "pip"),
    /** @type {OfText} */
    rolled: (faces) => `Rolled ${faces}.`,
    /**
     * @param {string} name
     * @param {{given: [string, number][], taken: [string, number][], choosing: boolean}} move
     */
    move: (name, { given, taken, choosing }) => {
      const deeds = [
        given.length && `passes ${shared(given, "to")}`,
        taken.length && `takes ${shared(taken, "from")}`,
        choosing && "has a Wild to play",
      ];
      return `${name} ${deeds.filter(Boolean).join(", then ") || "keeps every chip"}`;
    },
  },

  hint: {
    ask: "Hint",
    thinking: "Thinking…",
    /** @type {(deed: string, chance: string, advice: Advice) => string} */
    advice: (deed, chance, { clear, policy }) => {
      const others = policy === "dot" ? "make theirs dots" : `take from the ${policy}`;
      return `${deed}: ${chance} to win if the others ${others}.${clear ? "" : " It’s a close call."}`;
    },
  },

  result: {
    /** @type {OfText} */
    won: (name) => `${name} wins!`,
    youWon: "You win!",
    nobody: "Nobody wins",
    /** @type {(game: Game) => string} */
    prize: ({ prize, prize_money, rolls }) =>
      `${count(prize, "chip")}${prize_money ? `, worth ${prize_money},` : ""} after ${count(rolls, "roll")}`,
    swing: "How the chances swung",
    /** @type {(name: string, low: string) => string} */
    comeback: (name, low) => `${name}’s chance was as low as ${low}.`,
  },

  night: {
    standings: "Standings",
    player: "Player",
    games: "Games",
    wins: "Wins",
    chips: "Chips",
    history: "Games",
    noGames: "No game has been played yet.",
    earlier: "Earlier games",
    /** @type {(game: PastGame) => string} */
    outcome: ({ ended, winner, rolls }) => {
      const outcomes = { won: `${winner} won`, nobody: "Nobody won", abandoned: "Abandoned" };
      return `${ended ? outcomes[ended] : "In play"} · ${count(rolls, "roll")}`;
    },
    over: "That’s the night!",
    /** @type {OfText} */
    leader: (name) => `${name} comes out on top`,
  },

  check: {
    title: "Check the dice",
    why:
      "Every roll is fixed by a secret before the game starts. The commitment is that secret’s " +
      "fingerprint, and the receipt reveals the secret afterwards.",
    commitment: "Commitment",
    /** @type {OfText} */
    cutBy: (name) => `${name}’s phone cut the dice for the latest game.`,
    /** @type {OfNumber} */
    receipt: (number) => `Receipt for game ${number}`,
    /** @type {(code: string, number: number) => string} */
    file: (code, number) => `lcr-${code}-game-${number}.json`,
    how: "Check a receipt with lcr verify. Once it is given out, its game cannot be undone.",
  },

  money: {
    balance: "Balance",
    /** @type {OfText} */
    ante: (amount) => `Adults only: each pays ${amount} a game`,
    settle: "Settle up",
    pays: "pays",
    square: "Nobody owes anything.",
    yourselves: "Pay each other however you like: this table holds no money.",
    /** @type {(names: string[]) => string} */
    atLimit: (names) => `The loss limit gives ${listed(names)} a rest from the next game.`,
    help: "If gambling stops being fun, gamblingtherapy.org gives free, private help.",
    door: "For adults",
    adults: "Everyone here is an adult (18+, or the legal age where we are)",
    stake: "One chip is worth",
    stakeExample: "such as $1 or 25c",
    limit: "Nobody may lose more than (optional)",
    set: "Set the stake",
    drop: "Play for fun again",
  },

  how: {
    /** @type {(rules: Rules) => string} */
    start: ({ chips, deck }) =>
      `Start with ${count(chips, "chip")}. ${deck ? "Draw a card" : "Roll a die"} for each ` +
      "chip you have, three at most.",
    /** @type {ByKind} */
    faces: {
      L: "Pass a chip left",
      C: "Put a chip in the pot",
      R: "Pass a chip right",
      ".": "Keep a chip",
    },
    wild: { take: "Take anyone’s chip", assign: "Pick any face" },
    threeWilds: { pot: "Three Wilds take the pot.", win: "Three Wilds win at once." },
    zero: "No chips? You’re still in: a neighbour may pass you one.",
    endings: {
      boxed: "The last player with chips wins the pot.",
      "last-chip": "Whoever puts the very last chip in the pot wins it.",
      "final-roll": "The last player with chips must roll all dots to win.",
    },
    face: "Face",
    does: "What it does",
    pips: "Plain dice",
  },

  host: {
    start: "Start the game",
    next: "Next game",
    undo: "Undo",
    tabs: { players: "Players", rules: "Rules", room: "Room" },
    order: "List them clockwise: each passes left to the one below.",
    add: "Add a player without a phone",
    addButton: "Add",
    /** @type {OfText} */
    up: (name) => `Move ${name} up`,
    /** @type {OfText} */
    down: (name) => `Move ${name} down`,
    /** @type {OfText} */
    edit: (name) => `Change ${name}`,
    noPhone: "No phone",
    onPhone: "On a phone",
    name: "Name",
    way: "How they roll",
    offer: "Hand this seat to a new phone",
    /** @type {OfText} */
    offered: (name) => `On the new phone, scan the code and tap “I’m ${name}”.`,
    remove: "Remove from the table",
    removeSure: "Yes, remove",
    nextGame: "Changes count from the next game.",
    locked: "Lock the room",
    realDice: "Everyone rolls real dice",
    chances: "Show each seat’s chances",
    hints: "Offer hints for Wilds",
    timer: "Roll for an idle player",
    /** @type {OfNumber} */
    after: (seconds) => (seconds ? `After ${seconds} seconds` : "Never"),
    address: "Address in the QR code",
    link: "Let someone else host this table",
    linkWarning: "Whoever opens this link can host this table, so keep it off the big screen.",
    abandon: "Abandon this game",
    abandonSure: "Yes, abandon it",
    end: "End the night",
    endSure: "Yes, end the night",
  },

  rules: {
    presets: "Game",
    /** @type {Record<string, [name: string, gist: string]>} */
    names: {
      boxed: ["Classic", "As in the box"],
      "last-chip": ["Last chip", "Put the final chip in the pot to win"],
      "final-roll": ["Final roll", "The last one left must roll all dots"],
      wild: ["Wild", "A W takes a chip from anyone"],
      "wild-assign": ["Wild, your pick", "A W is any face you like"],
      cards: ["Cards", "A deck with the same mix as the dice"],
      "cards-retail": ["Shop cards", "Fewer dots, so a faster game"],
      house: ["House rules", "Your own mix"],
    },
    chips: "Chips each",
    ending: "Who wins",
    /** @type {ByKind} */
    endings: {
      boxed: "The last one with chips",
      "last-chip": "Whoever pots the last chip",
      "final-roll": "The last one, on rolling all dots",
    },
    threeWilds: "Three Wilds",
    /** @type {ByKind} */
    threeWildses: { pot: "Take the pot", win: "Win the game" },
    policy: "An automatic Wild takes from",
    /** @type {ByKind} */
    policies: { richest: "The richest player", poorest: "The poorest player" },
    faces: "The die, from one pip up (a full stop is a dot)",
    /** @type {(length: NonNullable<Table["length"]>) => string} */
    about: ({ rolls, seconds_a_roll }) => `about ${duration(rolls * seconds_a_roll)}`,
    /** @type {(length: NonNullable<Table["length"]>) => string} */
    length: ({ rolls, long, seconds_a_roll }) =>
      `A game takes about ${duration(rolls * seconds_a_roll)}: ${count(rolls, "roll")} at ` +
      `${seconds_a_roll} seconds each. Few go past ${duration(long * seconds_a_roll)}.`,
    timing: "Working out how long a game takes…",
  },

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
    forBoxed: "Under the boxed rules:",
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
