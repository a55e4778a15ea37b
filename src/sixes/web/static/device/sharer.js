// One seat on a shared device. It has two pages: an open one, made of what is public, and its own.
import { loadGame } from "../games/load.js";
import { Socket } from "../lib/socket.js";
import { remembered } from "../lib/storage.js";
import { seatName } from "../table/presence.js";
import { Table } from "../table/table.js";
/** @import { LiveView } from "../types.js" */
/** @typedef {{address: string, inFront(table: Table): boolean, gm(): Table | undefined, ended(code: number): void}} Surroundings */

/** In front of a token, this has the server tell only what is public. */
const OPENLY = "open.";
/** What one open page has put away is put away on all of them. */
const IN_COMMON = ["read", "recap", "guided", "rolled", "ending", "caught-up"];

class SharedTable extends Table {
  shared = true;
  /** @type {Surroundings | undefined} */
  around;

  /** @returns {boolean} */
  get inFront() {
    return Boolean(this.around?.inFront(this));
  }

  /** @returns {Table | undefined} */
  get gm() {
    return super.gm ?? this.around?.gm();
  }

  /** An open page never reads what the seat's own has kept, such as half a whisper. @template T @param {string} name @param {T} fallback */
  remembered(name, fallback) {
    if (!this.token.startsWith(OPENLY)) return super.remembered(name, fallback);
    return IN_COMMON.includes(name) ? remembered(`${name}:${this.view.id}:open`, fallback) : super.remembered(`open-${name}`, fallback);
  }
}

/** It resolves to nothing if the token opens no seat. @param {string} id @param {string} token @param {Surroundings} around @returns {Promise<Table | null>} */
function connect(id, token, around) {
  return new Promise((resolve, reject) => {
    /** @type {Promise<Table> | undefined} */
    let made;
    const make = async (/** @type {LiveView} */ view) =>
      Object.assign(new SharedTable(view, await loadGame(view), token, around.address, socket), { around });
    const socket = new Socket(id, token, {
      message(message) {
        if (message.type === "view") resolve((made ??= make(message)));
        made?.then((table) => table.receive(message), reject);
      },
      lost: () => void made?.then((table) => table.lost()),
      explained: (cause) => void made?.then((table) => table.explain(cause)),
      ended(code) {
        resolve(null);
        around.ended(code);
      },
    });
  });
}

export class Sharer {
  /** Once it has been asked for, and has come. It then stays connected, so that nothing sent from it is left unanswered. @type {Table | null} */
  own = null;
  #asked = false;

  /** @param {string} token @param {Table} open @param {Surroundings} around */
  constructor(token, open, around) {
    this.token = token;
    this.open = open;
    this.around = around;
    this.read = open.remembered("confided", 0);
  }

  /** @param {string} id the table's @param {string} token @param {Surroundings} around */
  static async seat(id, token, around) {
    const open = await connect(id, OPENLY + token, around);
    return open && new Sharer(token, open, around);
  }

  get me() {
    return this.open.view.me;
  }

  /** The characters that it plays, less any NPCs. */
  get cast() {
    return this.open.view.characters.filter(({ seat, npc }) => seat === this.me.id && !npc);
  }

  get name() {
    return (!this.open.isGM && this.cast[0]?.name) || seatName(this.me);
  }

  /** Whether it has been told something in secret that it has yet to see. */
  get hasNews() {
    return (this.open.view.confided ?? 0) > this.read.get();
  }

  /** @param {() => void} then called when its own page is ready */
  async fetchOwn(then) {
    if (this.#asked) return;
    this.#asked = true;
    this.own = await connect(this.open.view.id, this.token, this.around);
    then();
  }

  hangUp() {
    for (const table of [this.open, this.own]) table?.outbox.socket.close();
  }
}
