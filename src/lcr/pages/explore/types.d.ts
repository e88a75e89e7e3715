// What /api/explore answers.

/** The question, as the address holds it. */
type Asked = Record<string, string>;
/** Changes some of it. An empty value leaves the address. */
type Ask = (changes: Asked) => void;

interface ExploredOdds {
  method: "exact" | "compressed" | "simulated";
  error: number;
  games: number | null;
  policy: string | null;
  win: number[];
  nobody: number;
  median_rolls: number;
  p95_rolls: number;
  /** The decimals of a percentage that the error supports. */
  places: number;
  bars: { from: number; to: number; share: number }[];
}

/** Wins beside the range that luck alone gives. The last row is the games that nobody won. */
interface Tally {
  games: number;
  small: boolean;
  seats: { wins: number; low: number; high: number; unusual: boolean }[];
}

interface Explored {
  rules: Omit<Rules, "name" | "kinds">;
  odds: ExploredOdds;
  boxed: ExploredOdds | null;
  seconds_a_roll: number;
  wins: Tally | null;
  played: Tally[];
  invite: Invite;
}
