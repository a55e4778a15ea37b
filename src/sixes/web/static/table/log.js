import { redraw } from "../lib/dom.js";
/** @import { Table } from "./table.js" */
/** @import { LogLine } from "../view.js" */

const PAGE = 200;

/** The lines that this seat has fetched: an unbroken run, ending with the latest. */
export class Log {
  /** Ids of the lines whose dice are in the air. @type {Set<number>} */
  tumbling = new Set();
  /** What happened while this seat was away. @type {{first: number, count: number} | null} */
  missed = null;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.lines = table.view.log;
    this.seen = table.remembered("seen", 0);
    document.addEventListener("visibilitychange", () => {
      this.#noteMissed();
      redraw();
    });
  }

  get lastId() {
    return this.lines.at(-1)?.id ?? 0;
  }

  get firstId() {
    return this.lines.at(0)?.id ?? 1;
  }

  /** @param {LogLine[]} latest the end of the log, from a fresh view */
  catchUp(latest) {
    const start = latest.at(0)?.id ?? 1;
    // An undo that this page missed may have struck any line it holds, so those are fetched afresh when wanted.
    const stale = start > this.lastId + 1 || latest.some(({ id, kind }) => id > this.lastId && kind === "undone");
    const older = stale ? [] : this.lines.filter(({ id }) => id < start);
    this.lines = [...older, ...latest];
    this.#noteMissed();
  }

  /** @param {LogLine[]} lines @param {number[]} undone @param {boolean} tumble */
  add(lines, undone, tumble) {
    const struck = (/** @type {LogLine} */ line) => line.change != null && undone.includes(line.change);
    this.lines = [...this.lines, ...lines].map((line) => (struck(line) ? { ...line, undone: true } : line));
    if (tumble) for (const { id } of lines) this.tumbling.add(id);
    if (!document.hidden) this.seen.set(this.lastId);
  }

  /** @param {LogLine[]} lines */
  land(lines) {
    for (const { id } of lines) this.tumbling.delete(id);
  }

  /** Fetches earlier lines, back to `id` at least. */
  async reachBack(id = this.firstId - 1) {
    while (this.firstId > Math.max(id, 1)) {
      const before = this.firstId;
      const { log } = await this.table.call("GET", `/log?before=${before}&limit=${PAGE}`);
      if (log.length === 0) break;
      if (before === this.firstId) this.lines = [...log, ...this.lines];
    }
    redraw();
  }

  #noteMissed() {
    if (document.hidden) return;
    const seen = this.seen.get();
    if (seen > 0 && this.lastId > seen) this.missed = { first: seen + 1, count: this.lastId - seen };
    this.seen.set(this.lastId);
  }
}
