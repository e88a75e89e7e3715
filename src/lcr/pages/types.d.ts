// What the server sends. view.py is the other half of this file.

type Way = "tap" | "real" | "auto";

interface Seat {
  name: string;
  look: number;
  way: Way;
  phone: boolean;
  online: boolean;
  offered: boolean;
  at_limit: boolean;
}

interface Rules {
  name: string;
  chips: number;
  faces: string;
  kinds: string[];
  deck: number[] | null;
  takes: boolean;
  wild: "take" | "assign";
  three_wilds: "pot" | "win";
  ending: "boxed" | "last-chip" | "final-roll";
  policy: "richest" | "poorest";
}

/** `source` and `target` are seats, or -1 for the pot. */
interface Transfer {
  source: number;
  target: number;
  chips: number;
}

interface Move {
  roller: number;
  faces: string;
  transfers: Transfer[];
}

type Ended = "won" | "nobody" | "abandoned";

interface Game {
  number: number;
  rules: Rules;
  seats: Seat[];
  chips: number[];
  pot: number;
  turn: number | null;
  dice: number;
  options: string[];
  seconds_left: number | null;
  rolls: number;
  last: Move | null;
  ended: Ended | null;
  winner: number | null;
  prize: number;
  prize_money: string | null;
  commitment: string;
  can_cut: boolean;
  can_undo: boolean;
  chances: number[] | null;
  swing: [rolls: number, chances: number[]][] | null;
}

interface Standing {
  name: string;
  look: number;
  games: number;
  wins: number;
  chips: number;
  balance: string | null;
}

interface Money {
  stake: string | null;
  ante: string | null;
  limit: string | null;
  payments: { from: string; to: string; amount: string }[];
}

interface Invite {
  address: string;
  qr: string;
  reachable: boolean;
}

interface Table {
  code: string;
  version: number;
  step: number;
  closed: boolean;
  locked: boolean;
  real_dice: boolean;
  chances: boolean;
  hints: boolean;
  timer: number;
  cutter: string | null;
  trouble: string | null;
  invite: Invite;
  seats: Seat[];
  needed: number;
  can_deal: boolean;
  carried: number;
  rules: Rules;
  length: { rolls: number; long: number; seconds_a_roll: number } | null;
  money: Money | null;
  standings: Standing[];
  game: Game | null;
}

interface Hosting {
  addresses: string[];
  presets: string[];
  key: string;
  owner: boolean;
}

interface View {
  you: { name: string | null; host: Hosting | null };
  table: Table;
  /** Added by the page, from `performance.now()`. */
  arrived: number;
}

interface Advice {
  best: string;
  chance: number;
  clear: boolean;
  policy: "richest" | "poorest" | "dot";
}

interface PastGame {
  number: number;
  players: number;
  rolls: number;
  ended: Ended | null;
  winner: string | null;
  commitment: string;
}

interface PastNight {
  code: string;
  started: string;
  players: string[];
  games: number;
  closed: boolean;
}

type Role = "guest" | "tv" | "host";
type Command = { do: string } & Record<string, unknown>;
type Children = import("preact").ComponentChildren;
