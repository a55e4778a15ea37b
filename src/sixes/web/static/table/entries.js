import { toast } from "../lib/announce.js";
import { newKey } from "../lib/api.js";
import { redraw } from "../lib/dom.js";
import { Fetched } from "./fetched.js";
/** @import { Table } from "./table.js" */
/** @import { Answers, Command, Refusal, Value } from "../types.js" */
/** @import { Field, Form, OfferView } from "../view.js" */

const MOST_KEPT = 40;
const DOUBLE_TAP_MS = 450;
const TYPING_PAUSE_MS = 300;

/** Everything that this seat has half filled in. */
export class Entries {
  /** True just after a send, when a second tap would hit whatever has slid under the finger. */
  settling = false;
  /** @type {Map<string, Entry>} */
  #entries = new Map();

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.kept = table.remembered("drafts", /** @type {[string, Answers][]} */ ([]));
  }

  /** @param {string} name an offer's id, or a box of the composer */
  named(name) {
    const entry = this.#entries.get(name) ?? new Entry(this.table, name, new Map(this.kept.get()).get(name) ?? {});
    this.#entries.set(name, entry);
    return entry;
  }

  /** @param {OfferView} offer */
  of(offer) {
    return Object.assign(this.named(offer.id), { offer });
  }

  /** @param {Entry} entry */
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
export class Entry {
  key = newKey();
  error = "";
  /** Called once the table has accepted the form. @type {(() => void) | null} */
  onaccepted = null;
  /** @type {OfferView | null} */
  offer = null;
  /** The form as the server has it for the answers so far, where the offer is not enough. @type {Fetched<Form> | null} */
  fetched = null;
  #typing = 0;

  /** @param {Table} table @param {string} name @param {Answers} answers */
  constructor(table, name, answers) {
    this.table = table;
    this.name = name;
    this.answers = answers;
  }

  /** @returns {Form} */
  get form() {
    return this.fetched?.value ?? this.offer ?? { fields: [], summary: "" };
  }

  get sending() {
    return this.table.outbox.posted.some(({ from }) => from === this.name);
  }

  get busy() {
    return this.sending || this.table.entries.settling;
  }

  /** To be called on each drawing of the form, and only then, so that nothing is fetched for a mere button. */
  refresh() {
    const { table, offer } = this;
    // A live offer holds its form as it is with no answers, but only a view keeps that up to date.
    const wanted = offer?.fetched || (offer?.live && (offer.group === "sheet" || Object.keys(this.answers).length > 0));
    const ask = (/** @type {AbortSignal} */ signal) => table.call("POST", "/form", { offer: this.name, answers: this.#soFar() }, signal);
    this.fetched = wanted ? (this.fetched ?? new Fetched(ask)) : null;
    if (!this.sending) this.fetched?.follow(table.view, JSON.stringify(this.#soFar()));
  }

  /** Whether its fields have yet to come. */
  get unknown() {
    return Boolean(this.offer?.fetched && !this.fetched?.value);
  }

  /** The answer so far, less any choice that has since gone. @param {Field} field @returns {Value} */
  value(field) {
    const answer = this.answers[field.name] ?? field.default;
    const offered = (/** @type {string} */ value) => field.choices.some((choice) => choice.value === value);
    if (field.kind === "many") return [answer].flat().filter(offered);
    return field.kind === "one" && !offered(String(answer)) ? field.default : answer;
  }

  /** @param {string} name @param {Value} value @param {boolean} [typing] */
  set(name, value, typing = false) {
    this.answers = { ...this.answers, [name]: value };
    this.table.entries.keep(this);
    clearTimeout(this.#typing);
    if (!typing) redraw();
    else if (this.offer?.live) this.#typing = setTimeout(redraw, TYPING_PAUSE_MS);
  }

  /** @param {Answers} [last] answers given by the same tap */
  send(last = {}) {
    if (this.busy || this.unknown) return;
    this.answers = { ...this.answers, ...last };
    this.error = "";
    this.table.entries.keep(this);
    this.table.entries.settle();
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
      this.table.entries.keep(this);
      redraw(); // the update before this answer may have taken the form away
      if (!document.querySelector(`form[data-key="${CSS.escape(this.name)}"]`)) toast(refusal.message);
    } else {
      const typedSince = this.form.fields.some(({ kind, name }) =>
        kind === "long" && name in this.answers && this.answers[name] !== command.answers[name]);
      if (!typedSince) this.answers = {};
      this.table.entries.keep(this);
      this.onaccepted?.();
    }
  }

  #given() {
    const touched = this.form.fields.filter(({ name }) => name in this.answers);
    return Object.fromEntries(touched.map((field) => [field.name, this.value(field)]));
  }

  /** Answers cannot be checked before there are fields. If they are refused, the form must still open. */
  #soFar() {
    return this.unknown && !this.fetched?.error ? this.answers : this.#given();
  }
}
