import { countDown, speak } from "../lib/announce.js";
import { call } from "../lib/api.js";
import { TUMBLE_MS } from "../lib/dice.js";
import { redraw, redrawSoon } from "../lib/dom.js";
import { remembered } from "../lib/storage.js";
import { pause } from "../lib/time.js";
import { _ } from "../lib/words.js";
import { edited } from "./edits.js";
import { Entries } from "./entries.js";
import { hasDice } from "./line.js";
import { Log } from "./log.js";
import { Outbox } from "./outbox.js";
import { Upkeep } from "./upkeep.js";
/** @import { Socket } from "../lib/socket.js" */
/** @import { Covers, Game, LiveView, Message } from "../types.js" */
/** @import { Edit, Update } from "../view.js" */

const QUIET_OUTAGE_MS = 1500;
const LONG_OUTAGE_MS = 5000;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** One seat's knowledge of the table: all that the panels draw from. */
export class Table {
  /** Whether the connection has been down for long enough to mention. */
  offline = false;
  /** Whether it has been down for long enough that it may need a hand. */
  cutOff = false;
  /** Why it is down, if the server has said. */
  cause = "";
  /** The part that a phone shows. @type {"play" | "story" | "party" | "notes" | "table"} */
  tab = "play";
  /** Whether the middle of a GM's laptop has the preparation, and not the story. */
  behindScreen = false;
  /** How many countdowns have ended. */
  reveals = 0;
  /** Whether other seats play on this device too. */
  shared = false;
  /** Set while others can see this seat's page, which then holds no secret. @type {Covers | null} */
  covers = null;
  #outage = 0;
  #landed = Promise.resolve();
  #heard = Promise.resolve();

  /** @param {LiveView} view @param {Game} game @param {string} token @param {string} address @param {Socket} socket */
  constructor(view, game, token, address, socket) {
    this.view = view;
    this.game = game;
    this.token = token;
    this.address = address;
    this.log = new Log(this);
    this.outbox = new Outbox(this, socket);
    this.entries = new Entries(this);
    this.upkeep = new Upkeep(this);
    this.behindScreen = this.isGM && view.handouts.some(({ scene }) => scene);
    const wanted = this.isGathering || view.offers.some(({ group }) => group === "now" || group === "scene");
    if (this.behindScreen && !wanted) this.tab = "notes";
  }

  /** Whether this is the GM, with the QR code still up. */
  get isGathering() {
    return this.isGM && !this.view.beside_gm.includes(this.view.me.id) && !this.remembered("gathered", false).get();
  }

  get isGM() {
    return this.view.me.role === "gm";
  }

  /** The GM's page, if whoever sees this one may act for the GM too. @returns {Table | undefined} */
  get gm() {
    return this.isGM ? this : undefined;
  }

  /** Of several seats on one device, only one is on the page. */
  get inFront() {
    return true;
  }

  /** Something kept on this device for this seat. @template T @param {string} name @param {T} fallback */
  remembered(name, fallback) {
    return remembered(`${name}:${this.view.id}:${this.view.me.id}`, fallback);
  }

  /** @param {string} method @param {string} path under this table's own @param {unknown} [body] @param {AbortSignal} [signal] */
  call(method, path, body, signal) {
    return call(method, `/api/tables/${this.view.id}${path}`, { token: this.token, body, signal });
  }

  /** @param {Table["tab"]} tab */
  show(tab) {
    this.tab = tab;
    if (tab === "notes" || tab === "story") this.behindScreen = tab === "notes";
    redraw();
  }

  /** Nothing overtakes a countdown, so that neither the log nor a screen reader spoils it. @param {Message} message */
  receive(message) {
    const lines = message.type === "update" ? message.log : [];
    const headline = lines.map((line) => this.game.suspense?.(line)).find(Boolean);
    this.#heard = this.#heard
      .then(() => (headline && !document.hidden ? this.#buildUp(headline) : null))
      .then(() => this.#take(message))
      .catch(reportError);
  }

  /** @param {string} headline */
  async #buildUp(headline) {
    await countDown(headline);
    this.reveals += 1;
    if (!document.activeElement?.matches(".composer textarea")) this.tab = "play";
  }

  /** @param {Message} message */
  #take(message) {
    if (message.type === "update") this.#hear(message);
    else if (message.type === "answer") this.#afterDice(0, () => this.outbox.answered(message));
    else if (message.type === "view") {
      clearTimeout(this.#outage);
      this.#outage = 0;
      this.offline = this.cutOff = false;
      this.cause = "";
      this.log.catchUp(message.log);
      this.outbox.resend();
      this.#afterDice(0, () => (this.view = message));
    }
  }

  lost() {
    this.#outage ||= setTimeout(() => {
      this.offline = true;
      this.#outage = setTimeout(() => {
        this.cutOff = true;
        redraw();
      }, LONG_OUTAGE_MS - QUIET_OUTAGE_MS);
      redraw();
    }, QUIET_OUTAGE_MS);
  }

  /** @param {string} cause */
  explain(cause) {
    this.cause = cause;
    redraw();
  }

  /** @param {Update} update */
  #hear({ log, edits = [], undone = [], restored = [] }) {
    const tumble = log.some(hasDice) && !stillness.matches && !document.hidden;
    this.log.add(log, undone, restored, tumble);
    if (tumble) redrawSoon();
    this.#afterDice(tumble ? TUMBLE_MS : 0, () => {
      this.log.land(log);
      this.#edit(edits);
      if (this.inFront) for (const line of log) speak(line.text);
    });
  }

  /** @param {Edit[]} edits */
  #edit(edits) {
    const before = this.view;
    this.view = edits.reduce(edited, before);
    for (const offer of this.view.offers) {
      const fresh = offer.group === "now" && !offer.under && !before.offers.some(({ id }) => id === offer.id);
      if (fresh && this.inFront) speak(_("Your move. {prompt}", { prompt: offer.prompt || offer.label }));
    }
  }

  /** Changes wait, in order, so that no sheet gives away a roll still in the air. @param {number} wait @param {() => void} change */
  #afterDice(wait, change) {
    const due = wait && pause(wait);
    this.#landed = Promise.all([this.#landed, due]).then(change).then(redrawSoon).catch(reportError);
  }
}
