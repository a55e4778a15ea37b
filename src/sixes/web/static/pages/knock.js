// Waiting at the door for the GM's answer. A reload carries on waiting.
import { call, mayPass } from "../lib/api.js";
import { button, h, redraw } from "../lib/dom.js";
import { tabStore } from "../lib/storage.js";
import { pause } from "../lib/time.js";
import { _ } from "../lib/words.js";
/** @typedef {{wants: string, token: string, number: number}} Waiting */

const ASK_EVERY_MS = 1000;

export class Knock {
  /** What the last knock asked for, if it was turned away or ran out. @type {string | null} */
  unanswered = null;

  /**
   * @param {string} table @param {(wants: string, name: string) => Promise<{token: string, number?: number | null}>} request
   * @param {(wants: string, token: string) => unknown} letIn
   */
  constructor(table, request, letIn) {
    this.table = table;
    this.request = request;
    this.letIn = letIn;
    if (this.waiting) this.#listen(this.waiting);
  }

  /** @returns {Waiting | null} */
  get waiting() {
    return tabStore.get(`knock:${this.table}`, null);
  }

  set waiting(knock) {
    tabStore.set(`knock:${this.table}`, knock);
  }

  /** @param {string} wants @param {string} name */
  async ask(wants, name) {
    this.unanswered = null;
    const { token, number } = await this.request(wants, name);
    if (number == null) await this.letIn(wants, token);
    else this.#listen((this.waiting = { wants, token, number }));
  }

  /** @param {Waiting} knock */
  async #listen({ wants, token }) {
    let answer = "waiting";
    while (answer === "waiting") {
      await pause(ASK_EVERY_MS);
      ({ answer } = await this.#call("GET", token).catch((refusal) => ({ answer: mayPass(refusal) ? "waiting" : "over" })));
      if (this.waiting?.token !== token) return;
    }
    this.waiting = null;
    if (answer === "in") return void this.letIn(wants, token);
    this.unanswered = wants;
    redraw();
  }

  /** @param {string} method @param {string} token */
  #call(method, token) {
    return call(method, `/api/tables/${this.table}/knock`, { token });
  }

  draw() {
    const { token, number } = /** @type {Waiting} */ (this.waiting);
    const withdraw = () => {
      this.waiting = null;
      this.#call("DELETE", token).catch(() => {}); // it runs out by itself
      redraw();
    };
    return h("div.knocking.stack", { role: "status" },
      h("h2", {}, _("Knock, knock…")),
      h("p", {}, _("Tell the GM this number, and they can let you in.")),
      h("p.code", {}, String(number)),
      button(_("Go back"), withdraw, ".small"));
  }
}
