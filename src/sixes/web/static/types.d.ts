// What the server sends (see docs/api.md), and what a game gives the page.

import type { Table } from "./table/table.js";

export type Child = Node | string | number | false | null | undefined | Child[];
export type Value = string | string[];
export type Answers = Record<string, Value>;

export interface Seat { id: string; name: string; role: "gm" | "player" | "screen" }
export interface Character { id: string; name: string; seat: string; npc: boolean; gear: string[]; notes: string[] }
export interface Awaited { seat: string; who: string; text: string }
export interface Choice { value: string; label: string; hint: string; chance: number | null }

export interface Field {
  name: string;
  label: string;
  kind: "text" | "long" | "number" | "one" | "many";
  default: Value | null;
  required: boolean;
  hint: string;
  choices: Choice[];
  least: number | null;
  most: number | null;
  instant: boolean;
  tucked: boolean;
}

export interface Form { fields: Field[]; summary: string }

export interface Offer extends Form {
  id: string;
  verb: string;
  label: string;
  prompt: string;
  group: string;
  about: string | null;
  under: string | null;
  live: boolean;
  confirm: string;
}

export interface Dice { type: "dice"; faces: number[]; sides: number; dim: number[] }
export type Piece =
  | string
  | Dice
  | { type: "name"; text: string }
  | { type: "verdict"; text: string; tone: "good" | "bad" | "mixed" }
  | { type: "break" };

export interface Line {
  id: number;
  at: number;
  text: string;
  kind: string;
  pieces: Piece[];
  change?: number;
  undone?: boolean;
  secret?: boolean;
  own_dice?: boolean;
}

export interface View {
  id: string;
  title: string;
  game: string;
  engine: string;
  setting: { name: string; credits: string[] };
  me: Seat;
  seats: Seat[];
  connected: string[];
  invite?: string;
  notes?: string[];
  characters: Character[];
  options: Record<string, string>;
  rules?: { name: string; label: string; about: string }[];
  waiting: Awaited[];
  offers: Offer[];
  undo: { offer: string; change: number; seats: string[] } | null;
  log: Line[];
}

export type Command = { key: string } & ({ text: string } | { offer: string; answers: Answers });
export interface Refusal { code: string; message: string }
export interface Update { type: "update"; log: Line[]; changed?: Record<string, any>; undone?: number[] }
export interface Answer { type: "answer"; key: string; error?: Refusal }
export type Message = ({ type: "view" } & View) | Update | Answer | { type: "pong" };

export interface GameCard { id: string; name: string; engine: string; about: string; credits: string[] }
export interface About { version: string; open: boolean; address: string; games: GameCard[] }

/** A seat that this device holds. All but `table` and `token` is learned from the first view. */
export interface KeptSeat { table: string; token: string; at: number; me?: Seat; title?: string; game?: string }

/** Lets a sheet fill in its character's usual move, as when a skill is tapped. */
export type Pick = (field: string, value: string) => void;

/** The default export of `games/<engine>/game.js`. Beside it go `theme.css` and `cover.svg`. */
export interface Game<C extends Character = any, V extends View = any> {
  /** A few words beside the character's name. */
  badge(character: C): Child;
  sheet(character: C, pick: Pick | null): Child;
  /** What is going on in the middle of the table. */
  stage?(view: V): Child;
  /** What matters more than anything else just now, such as a duel. It goes on top; a new `data-spotlight` scrolls up to it. */
  spotlight?(table: Table): Child;
  /** Verbs of the chances that the GM mostly lets pass. They fold away once someone else has rolled. */
  passing?: string[];
  howTo(view: V): Child;
  /** A sheet as someone might type it, to show what can be pasted. */
  sampleSheet: string;
  /** A headline, if this line is worth a cheer. */
  cheer?(line: Line): string | null;
  /** A headline, if this line should be held back for a countdown. */
  suspense?(line: Line): string | null;
}
