// The seats on one device, and whose page it shows.
import { toast } from "../lib/announce.js";
import { RETRY_MS } from "../lib/api.js";
import { redraw } from "../lib/dom.js";
import { can } from "../lib/site.js";
import { SEAT_GONE } from "../lib/socket.js";
import { sharersOf, tabStore } from "../lib/storage.js";
import { pause } from "../lib/time.js";
import { drawPrepCover } from "./cover.js";
import { Sharer } from "./sharer.js";
/** @import { Table } from "../table/table.js" */
/** @import { Errand, LiveView } from "../types.js" */
/** @typedef {Errand & {sharer: Sharer, lifted: boolean}} Aside one seat's turn to have the device to itself */

export class Device {
  /** The first is the seat whose device it is. @type {Sharer[]} */
  sharers = [];
  /** The seat whose open page is shown. */
  #acting;
  /** It is kept nowhere, so that a reload always comes back to an open page. @type {Aside | null} */
  aside = null;
  /** While a seat is being taken in. */
  busy = false;
  /** Seats that have gone, which the view may list for a moment longer. @type {Set<string>} */
  #left = new Set();

  /** @param {LiveView} view @param {string} address @param {(code: number) => void} leave when its own seat or the table has gone */
  constructor(view, address, leave) {
    this.id = view.id;
    this.address = address;
    this.leave = leave;
    this.tokens = sharersOf(view);
    this.#acting = tabStore.get(`acting:${view.id}`, "");
  }

  get owner() {
    return this.sharers[0];
  }

  /** The table as everyone knows it. */
  get view() {
    return this.owner.open.view;
  }

  get acting() {
    return this.sharers.find(({ me }) => me.id === this.#acting) ?? this.owner;
  }

  /** Whether the table is for one device, and this is it. */
  get isTheOne() {
    return this.owner.open.isGM && this.view.beside_gm.includes(this.owner.me.id);
  }

  get alone() {
    return this.isTheOne && this.view.alone;
  }

  /** The page that is shown, if it is not a cover. @returns {Table | null} */
  get front() {
    if (this.aside) return this.aside.lifted ? this.aside.sharer.own : null;
    return this.pageOf(this.acting);
  }

  /** @param {Sharer} sharer */
  pageOf(sharer) {
    return (this.alone && sharer.own) || sharer.open;
  }

  /** @param {Sharer} sharer */
  act(sharer) {
    this.#acting = sharer.me.id;
    tabStore.set(`acting:${this.id}`, this.#acting);
    this.pageOf(sharer).tab = "play";
  }

  /** @param {Sharer} sharer @param {Errand} [errand] */
  pass(sharer, errand = {}) {
    this.aside = { ...errand, sharer, lifted: false };
    sharer.open.entries.settle(); // a double tap must not lift the cover
    sharer.fetchOwn(redraw);
    redraw();
  }

  coverUp() {
    this.aside = null;
    this.pageOf(this.acting).entries.settle();
  }

  /** @param {string} token the owner's @returns {Promise<boolean>} whether it opens a seat */
  async start(token) {
    const owner = await this.#connect(token, this.leave);
    if (!owner) return false;
    this.sharers = [owner];
    await Promise.all((this.tokens.get() ?? []).map((kept) => this.seat(kept)));
    return true;
  }

  /** Takes in the seat that a token opens. @param {string} token */
  async seat(token) {
    this.tokens.set([...new Set([...(this.tokens.get() ?? []), token])]);
    const sharer = await this.#connect(token, (code) => code === SEAT_GONE && this.forget(token));
    if (!sharer) return null;
    const already = this.sharers.find(({ me }) => me.id === sharer.me.id);
    if (already) {
      sharer.hangUp();
      if (already.token !== token) this.forget(token);
      return already;
    }
    const place = (/** @type {Sharer} */ { me }) => sharer.open.view.seats.findIndex(({ id }) => id === me.id);
    this.sharers = [this.owner, ...[...this.sharers.slice(1), sharer].sort((one, other) => place(one) - place(other))];
    return sharer;
  }

  /** @param {string} token */
  forget(token) {
    this.tokens.set((this.tokens.get() ?? []).filter((kept) => kept !== token));
    const gone = this.sharers.find((each) => each.token === token);
    if (gone) this.#left.add(gone.me.id);
    gone?.hangUp();
    this.sharers = this.sharers.filter((each) => each.token !== token);
    if (this.aside?.sharer.token === token) this.coverUp();
    redraw();
  }

  /** @param {Sharer} sharer */
  async letGo(sharer) {
    await sharer.open.call("DELETE", "/sharers");
    this.forget(sharer.token);
  }

  /** The seats that belong here. With no server, there is nowhere else for any to be. */
  get #due() {
    return can("invite") ? this.view.beside_gm : this.view.seats.filter(({ role }) => role !== "screen").map(({ id }) => id);
  }

  /** The GM's device holds the seats that the table says it does: none that has moved to its own phone, and all that an import brought. */
  async keepUp() {
    if (!this.owner.open.isGM || this.busy) return;
    const moved = this.sharers.slice(1).find(({ me, open }) => !open.view.beside_gm.includes(me.id));
    const missing = this.isTheOne && this.#due.find((id) => !this.sharers.some(({ me }) => me.id === id) && !this.#left.has(id));
    for (const id of this.#left) if (!this.#due.includes(id)) this.#left.delete(id);
    if (!moved && !missing) return;
    this.busy = true;
    try {
      if (moved) await this.letGo(moved);
      else await this.seat((await this.owner.open.call("POST", "/sharers", { seat: missing })).token);
    } catch (/** @type {any} */ refusal) {
      toast(refusal.message);
      await pause(RETRY_MS);
    }
    this.busy = false;
    redraw();
  }

  /** @param {string} token @param {(code: number) => void} ended */
  async #connect(token, ended) {
    const gm = () => (this.owner.open.isGM && !this.aside ? this.pageOf(this.owner) : undefined);
    const sharer = await Sharer.seat(this.id, token, { address: this.address, inFront: (table) => table === this.front, gm, ended });
    if (!sharer) return null;
    sharer.open.covers = {
      pass: (errand) => this.pass(sharer, errand),
      drawPrep: () => drawPrepCover(this, sharer),
    };
    return sharer;
  }
}
