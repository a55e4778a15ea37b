// What only the page knows, and the few answers that are not Structs. The rest is generated, in view.d.ts.

import type { Table } from "./table/table.js";
import type { Field, LogLine, OfferView, Seat, SheetView, Side, Update, View } from "./view.js";

export type Child = Node | string | number | false | null | undefined | Child[];
export type Value = string | string[];
export type Answers = Record<string, Value>;

export type Piece = LogLine["pieces"][number];

/** A view as a socket sends it, with the seats that have one open. */
export interface LiveView extends View { connected: string[] }

export type Command = { key: string } & ({ text: string } | { offer: string; answers: Answers });
export interface Refusal { code: string; message: string }
export interface Answer { type: "answer"; key: string; error?: Refusal }
export type Message = ({ type: "view" } & LiveView) | Update | Answer | { type: "pong" };

export interface GameCard { id: string; name: string; engine: string; about: string; credits: string[] }
/** What takes a server: bringing in other devices; and keeping copies of its own, with the controls for the program. */
export type Ability = "invite" | "back-up";
export interface About { version: string; open: boolean; address: string; can: Ability[]; games: GameCard[] }

/** What a guest shows at the door. */
export type Pass = { invite: string } | { code: string };

/** What the door tells them. With no invite, even a new seat takes a knock. */
export interface Doorway {
  id: string; at: number; title: string; game: string; engine: string; name: string; ready_made: boolean; invite: string | null;
  characters: { id: string; name: string; portrait: number }[];
}

/** A seat that this device holds. All but `table` and `token` is learned from the first view. */
export interface KeptSeat { table: string; token: string; at: number; me?: Seat; title?: string }

/** What a page that others can see leaves to the device that it is on. */
export interface Covers {
  /** Asks for the device to be passed to this seat, and then opens its own page. */
  pass(errand: Errand): void;
  /** What stands in for the GM's preparation. */
  drawPrep(): Child;
}

/** Where a seat's own page opens. */
export interface Errand { offer?: OfferView; tab?: Table["tab"]; news?: boolean }

/** Lets a sheet fill in its character's usual move, as when a skill is tapped. */
export type Pick = (field: string, value: string) => void;

export type Tone = "good" | "bad" | "mixed";

/** Paths of a portrait, back to front. A paint is a colour, or the character's `own`, `skin` or `hair`. */
export type Part = [paint: string, path: string][];

/** As much of a table as it takes to draw its characters. */
export interface Troupe { view: View; game: { wardrobe?: Game["wardrobe"] } }

/** A roll that is declared and not yet thrown. `pool` is how many dice a side will throw, or 0 if nobody knows yet. */
export interface Unsettled { id: string; action: string; sides: (Side & { pool: number })[]; text: string; note: string }

/** A button on the GM's row for a character, which leads straight to one of the offers that change their sheet. */
export interface Shortcut {
  /** The offer's id. */
  offer: string;
  /** One short word. */
  label: string;
  /** Whether there is nothing for it to do just now. */
  idle?: boolean;
  /** Whole answers to choose from, in place of the offer's form. */
  picks?: { label: string; answers: Answers }[];
}

/** The default export of `games/<engine>/game.js`. Beside it go `theme.css`, `stage.css`, `cover.svg` and `odds.js`. */
export interface Game<C extends SheetView = any, V extends View = any> {
  /** A few words beside the character's name. */
  badge(character: C): Child;
  /** A part marked `data-vital` says how the character is faring, and goes on the GM's row for them. */
  sheet(character: C, pick: Pick | null): Child;
  /** What the big screen says under a character's name, the most telling first. */
  glance(character: C): Child;
  /** The layers of a portrait, each a list of parts to choose from. Lists of 7 and 11 give the most faces. */
  wardrobe?(view: V): Part[][];
  unsettled?(view: V): Unsettled[];
  /** Kinds of line that the story leaves out, because the card of an unsettled roll says the same. */
  declaring?: string[];
  /** Ids of the characters in the scene that is running. */
  inScene?(view: V): string[];
  /** What is going on in the middle of the table. */
  stage?(view: V): Child;
  /** What matters more than anything else just now, such as a duel. It goes on top; a new `data-spotlight` scrolls up to it. */
  spotlight?(table: Table): Child;
  /** Verbs of the chances that the GM mostly lets pass. They fold away once someone else has rolled. */
  passing?: string[];
  shortcuts?(character: C): Shortcut[];
  /** Verbs that are on offer only while a player has yet to make their character. */
  making?: string[];
  /** Whether making a character is already a roll of the dice. */
  startsWithRoll?: boolean;
  /** A sentence or two that guide a player until they have rolled. Three lines of a small phone hold about 140 letters. */
  firstRoll?(character: C): string;
  howTo?(view: V): Child;
  /** A sheet as someone might type it, to show what can be pasted. */
  sampleSheet: string;
  /** Verbs of the GM's tools, the most used first. The rest go in a menu. */
  tools?: string[];
  /** Verbs of its own tools that add characters. */
  casting?: string[];
  /** The choice that stands, in a field that would change it. */
  chosen?(view: V, offer: OfferView, field: Field): string | null | undefined;
  /** The verb that calls off an unsettled roll. A player has it on the roll's own card. */
  withdrawing?: string;
  /** Whether the roll that a character declared, at the start of these lines, was called off. */
  withdrawn?(lines: LogLine[], character: C): boolean;
  /** A headline, if this line should be held back for a countdown. */
  suspense?(line: LogLine): string | null;
}

/** The default export of `games/<engine>/odds.js`: the game's part of the odds page. */
export interface GameOdds {
  examples: [label: string, question: string][];
  /** What is asked first for someone who comes from one of its tables. */
  opening?: string;
  section?(): Child;
}

/** What the page says in one language, as `web/page.py` writes it. `forms` says which plural goes with each number. */
export interface Words {
  code: string;
  forms: number[];
  said: Record<string, string | string[]>;
}

declare global {
  interface Window {
    sixesWords?: Words;
  }
}
