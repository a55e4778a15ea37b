import { call } from "./api.js";
import { site } from "./site.js";
import { LANGUAGE } from "./words.js";
/** @import { Message } from "../types.js" */

const PING_EVERY = 20_000;
const PONG_WITHIN = 4_000;
const OPEN_WITHIN = 10_000;
const LONGEST_PAUSE = 4_000;
export const SEAT_GONE = 4401;
export const TABLE_GONE = 4404;
const TRY_LATER = 1013;
const REPLACED = 4409;

/** A table's live connection. It keeps coming back until the server says that the seat or the table is gone. */
export class Socket {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #retry = 0;
  #deadline = 0;
  #ended = false;
  #replaced = false;
  #askedWhy = false;

  /**
   * @param {string} table @param {string} token
   * @param {{message(message: Message): void, lost(): void, explained(cause: string): void, ended(code: number): void}} listener
   */
  constructor(table, token, listener) {
    this.path = `/api/tables/${table}`;
    this.token = token;
    this.listener = listener;
    this.#open();
    setInterval(() => this.#replaced || this.#check(), PING_EVERY);
    for (const use of ["pointerdown", "keydown"]) addEventListener(use, () => this.#replaced && this.#check());
    addEventListener("online", () => this.#check());
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
  }

  /** Sends if it can. Silence afterwards means a dead socket, as after a phone's sleep. @param {object} message */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    this.#expectReply(PONG_WITHIN);
  }

  /** Hangs up for good. */
  close() {
    this.#hangUp();
    this.#ended = true;
  }

  #check() {
    if (this.#socket) this.send({ ping: true });
    else if (!this.#ended) this.#open();
  }

  /** @param {number} within */
  #expectReply(within) {
    this.#deadline ||= setTimeout(() => this.#drop(0), within);
  }

  #stopExpecting() {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
  }

  #open() {
    clearTimeout(this.#retry);
    this.#replaced = false;
    const socket = (this.#socket = site.socket(`${this.path}/live`));
    this.#expectReply(OPEN_WITHIN);
    socket.onopen = () => this.send({ token: this.token, lang: LANGUAGE });
    socket.onclose = (event) => this.#drop(event.code);
    socket.onmessage = (event) => {
      this.#stopExpecting();
      this.#failures = 0;
      this.#askedWhy = false;
      this.listener.message(JSON.parse(event.data));
    };
  }

  /** A socket's close has no room for the cause. It is asked for once in each outage. */
  async #askWhy() {
    this.#askedWhy = true;
    const cause = await call("GET", this.path, { token: this.token }).then(() => "", ({ message }) => message);
    if (cause && this.#askedWhy) this.listener.explained(cause);
    else this.#askedWhy = false;
  }

  #hangUp() {
    this.#stopExpecting();
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close();
    this.#socket = null;
  }

  /** @param {number} code */
  #drop(code) {
    this.#hangUp();
    this.#ended = code === SEAT_GONE || code === TABLE_GONE;
    if (this.#ended) return this.listener.ended(code);
    this.listener.lost();
    if (code === TRY_LATER && !this.#askedWhy) this.#askWhy();
    // Coming straight back would push out another of this seat's tabs, so wait until someone uses this one.
    this.#replaced = code === REPLACED;
    if (this.#replaced) return;
    const pause = Math.min(LONGEST_PAUSE, 250 * 1.5 ** this.#failures++);
    this.#retry = setTimeout(() => this.#open(), pause * (0.75 + Math.random() / 2));
  }
}
