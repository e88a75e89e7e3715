// What /api/explore answers.

/** The question, as the address holds it. */
type Asked = Record<string, string>;
/** An empty value leaves the address. */
type Changes = Record<string, string | number | boolean>;
type Ask = (changes: Changes) => void;

interface ExploredOdds {
  method: "exact" | "compressed" | "simulated";
  error: number;
  games: number | null;
  policy: string | null;
  win: number[];
  nobody: number;
  median_rolls: number;
  p95_rolls: number;
  /** The method and its error, in words. */
  provenance: Message[];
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
  rulebook: Rulebook;
  odds: ExploredOdds;
  boxed: ExploredOdds | null;
  seconds_a_roll: number;
  wins: Tally | null;
  played: Tally[];
  invite: Invite;
}
