import { mayPass, RETRY_MS } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { pause } from "../lib/time.js";
import { _ } from "../lib/words.js";

/** These requests share the seat's rate limit with its commands. */
const SPACING_MS = 250;
const PATIENCE_MS = 10_000;

/**
 * Something that a view leaves out, kept true for as long as it is drawn.
 * One request is out at a time, so an older answer can never replace a newer one.
 * @template T
 */
export class Fetched {
  /** The latest answer. It outlasts a failure. @type {T | null} */
  value = null;
  error = "";
  #retrying = false;
  #busy = false;
  #behind = false;
  /** @type {unknown[]} */
  #sources = [];

  /** @param {(signal: AbortSignal) => Promise<T>} ask */
  constructor(ask) {
    this.ask = ask;
  }

  /** To be called on each drawing. @param {unknown[]} sources all that the answer depends on, compared by identity */
  follow(...sources) {
    this.#behind = sources.some((source, at) => source !== this.#sources[at]);
    if (this.#behind && !this.#busy) this.#fetch(sources);
  }

  /** What to show while there is no answer, or it may be out of date. */
  notice() {
    if (this.error) return h("p.error", { role: "alert" }, this.error, this.#retrying && [" ", _("Trying again…")]);
    return !this.value && h("p.aside", { role: "status" }, _("One moment…"));
  }

  /** @param {unknown[]} sources */
  async #fetch(sources) {
    const spaced = pause(SPACING_MS);
    [this.#sources, this.#busy, this.#behind] = [sources, true, false];
    try {
      this.value = await this.ask(AbortSignal.timeout(PATIENCE_MS));
      [this.error, this.#retrying] = ["", false];
    } catch (/** @type {any} */ refusal) {
      [this.error, this.#retrying] = [refusal.message, mayPass(refusal)];
    }
    if (this.#retrying) this.#sources = [];
    redraw();
    await (this.#retrying ? pause(RETRY_MS) : spaced);
    this.#busy = false;
    if (this.#behind) redraw();
  }
}
