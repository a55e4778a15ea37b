import { call } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { drawReport } from "./chart.js";
/** @import { Report } from "./chart.js" */

/** One question at a time: whatever is asked meanwhile waits, and only the latest is sent. */
export class Asker {
  /** @type {Report | null} */
  report = null;
  error = "";
  busy = false;
  #wanted = "";

  /** @param {string} question */
  async ask(question) {
    this.#wanted = question;
    if (this.busy) return;
    this.busy = true;
    redraw();
    try {
      this.report = await call("GET", `/api/odds?${new URLSearchParams({ q: question })}`);
      this.error = "";
    } catch (error) {
      this.error = /** @type {Error} */ (error).message;
    }
    this.busy = false;
    redraw();
    if (this.#wanted !== question) await this.ask(this.#wanted);
  }

  draw() {
    return [
      h("div.stack.answer", { "aria-busy": this.busy }, this.error ? h("p.error", { role: "alert" }, this.error) : this.report && drawReport(this.report)),
      h("p.unseen", { role: "status" }, !this.busy && !this.error && this.report && _("Showing: {title}", { title: this.report.title })),
    ];
  }
}
