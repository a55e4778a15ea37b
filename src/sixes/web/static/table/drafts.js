import { toast } from "../lib/announce.js";
import { newKey } from "../lib/api.js";
import { redraw } from "../lib/dom.js";
/** @import { Table } from "./table.js" */
/** @import { Answers, Command, Field, Form, Offer, Refusal, Value } from "../types.js" */

const MOST_KEPT = 40;
const DOUBLE_TAP_MS = 450;
const TYPING_PAUSE_MS = 300;

/** Everything that this seat has half filled in. */
export class Drafts {
  /** True just after a send, when a second tap would hit whatever has slid under the finger. */
  settling = false;
  /** @type {Map<string, Draft>} */
  #drafts = new Map();

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.kept = table.remembered("drafts", /** @type {[string, Answers][]} */ ([]));
  }

  /** @param {string} name an offer's id, or a box of the composer */
  named(name) {
    const draft = this.#drafts.get(name) ?? new Draft(this.table, name, new Map(this.kept.get()).get(name) ?? {});
    this.#drafts.set(name, draft);
    return draft;
  }

  /** @param {Offer} offer */
  of(offer) {
    return this.named(offer.id).follow(offer);
  }

  /** @param {Draft} draft */
  keep({ name, answers }) {
    const kept = this.kept.get().filter(([other]) => other !== name);
    if (Object.keys(answers).length > 0) kept.push([name, answers]);
    this.kept.set(kept.slice(-MOST_KEPT));
  }

  settle() {
    this.settling = true;
    setTimeout(() => {
      this.settling = false;
      redraw();
    }, DOUBLE_TAP_MS);
  }
}

/** One form's answers, and the key that they will be sent under. */
export class Draft {
  key = newKey();
  error = "";
  /** Called once the table has accepted the form. @type {(() => void) | null} */
  onaccepted = null;
  /** @type {Offer | null} */
  #offer = null;
  /** A live form, as the server last redrew it. @type {Form | null} */
  #live = null;
  #asking = 0;

  /** @param {Table} table @param {string} name @param {Answers} answers */
  constructor(table, name, answers) {
    this.table = table;
    this.name = name;
    this.answers = answers;
  }

  /** @returns {Form} */
  get form() {
    return this.#live ?? this.#offer ?? { fields: [], summary: "" };
  }

  get sending() {
    return this.table.outbox.posted.some(({ from }) => from === this.name);
  }

  get busy() {
    return this.sending || this.table.drafts.settling;
  }

  /** @param {Offer} offer */
  follow(offer) {
    if (offer !== this.#offer) {
      this.#offer = offer;
      this.#refresh(0);
    }
    return this;
  }

  /** The answer so far, less any choice that has since gone. @param {Field} field @returns {Value} */
  value(field) {
    const fallback = field.default ?? (field.kind === "many" ? [] : "");
    const answer = this.answers[field.name] ?? fallback;
    const offered = (/** @type {string} */ value) => field.choices.some((choice) => choice.value === value);
    if (field.kind === "many") return [answer].flat().filter(offered);
    return field.kind === "one" && !offered(String(answer)) ? fallback : answer;
  }

  /** @param {string} name @param {Value} value @param {boolean} [typing] */
  set(name, value, typing = false) {
    this.answers = { ...this.answers, [name]: value };
    this.table.drafts.keep(this);
    this.#refresh(typing ? TYPING_PAUSE_MS : 0);
    if (!typing) redraw();
  }

  /** @param {Answers} [last] answers given by the same tap */
  send(last = {}) {
    if (this.busy) return;
    this.answers = { ...this.answers, ...last };
    this.error = "";
    this.table.drafts.keep(this);
    this.table.drafts.settle();
    this.table.outbox.post(this.name, { key: this.key, offer: this.name, answers: this.#given() });
  }

  /** @param {Command} command @param {Refusal} [refusal] */
  answered(command, refusal) {
    this.key = newKey();
    this.error = refusal?.message ?? "";
    if ("text" in command) {
      // The composer empties as it sends, so a refused line has to be handed back.
      const text = this.name === "chat" ? command.text.replace(/^say /, "") : command.text;
      if (refusal) this.set("text", `${text} ${this.answers.text ?? ""}`.trim());
    } else if (refusal) {
      for (const field of this.form.fields) if (field.instant) delete this.answers[field.name];
      this.table.drafts.keep(this);
      if (!document.querySelector(`form[data-key="${CSS.escape(this.name)}"]`)) toast(refusal.message);
    } else {
      const typedSince = this.form.fields.some(({ kind, name }) =>
        kind === "long" && name in this.answers && this.answers[name] !== command.answers[name]);
      if (!typedSince) this.answers = {};
      this.table.drafts.keep(this);
      this.#refresh(0);
      this.onaccepted?.();
    }
  }

  #given() {
    const touched = this.form.fields.filter(({ name }) => name in this.answers);
    return Object.fromEntries(touched.map((field) => [field.name, this.value(field)]));
  }

  /** @param {number} pause */
  #refresh(pause) {
    clearTimeout(this.#asking);
    this.#asking = 0;
    if (!this.#offer?.live || Object.keys(this.answers).length === 0) {
      this.#live = null;
      return;
    }
    const asking = (this.#asking = setTimeout(async () => {
      if (this.sending) return;
      // Without an answer the form stays as offered, and sending it will say what is wrong.
      const form = await this.table.call("POST", "/form", { offer: this.name, answers: this.#given() }).catch(() => null);
      if (asking !== this.#asking) return;
      this.#live = form;
      redraw();
    }, pause));
  }
}
