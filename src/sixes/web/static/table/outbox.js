import { mayPass, RETRY_MS } from "../lib/api.js";
import { redraw } from "../lib/dom.js";
import { _ } from "../lib/words.js";
/** @import { Socket } from "../lib/socket.js" */
/** @import { Table } from "./table.js" */
/** @import { Answer, Command } from "../types.js" */
/** @typedef {{from: string, command: Command}} Posted a command, and the entry that it came from */

// A larger message closes the socket, and would then be sent again for ever.
const LARGEST = 60_000;

/** Commands that have no answer yet. They outlive a reload, and go again under the same key. */
export class Outbox {
  /** @param {Table} table @param {Socket} socket */
  constructor(table, socket) {
    this.table = table;
    this.socket = socket;
    this.kept = table.remembered("outbox", /** @type {Posted[]} */ ([]));
    this.posted = this.kept.get();
  }

  /** @param {string} from @param {Command} command */
  post(from, command) {
    this.posted.push({ from, command });
    this.kept.set(this.posted);
    if (new Blob([JSON.stringify(command)]).size <= LARGEST) this.socket.send(command);
    else this.answered({ key: command.key, error: { code: "too_large", message: _("That is too long to send.") } });
    redraw();
  }

  resend() {
    for (const { command } of this.posted) this.socket.send(command);
  }

  /** @param {Omit<Answer, "type">} answer */
  answered({ key, error }) {
    const posted = this.posted.find(({ command }) => command.key === key);
    if (!posted) return;
    if (error && mayPass(error)) {
      setTimeout(() => this.posted.includes(posted) && this.socket.send(posted.command), RETRY_MS);
      this.table.entries.named(posted.from).error = error.message;
      return;
    }
    this.posted = this.posted.filter((other) => other !== posted);
    this.kept.set(this.posted);
    this.table.entries.named(posted.from).answered(posted.command, error);
  }
}
