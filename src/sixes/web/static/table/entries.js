import { newKey } from "../lib/api.js";
import { redraw, redrawSoon } from "../lib/dom.js";
import { _, titleOf } from "../lib/words.js";
import { Unsent, isWorded, kinOf } from "./unsent.js";
import { Fetched } from "./fetched.js";
import { Habits } from "./habits.js";
import { showError } from "./sight.js";
/** @import { Table } from "./table.js" */
/** @import { Answers, Command, Refusal, Value } from "../types.js" */
/** @import { Field, Form, OfferView } from "../view.js" */

const DOUBLE_TAP_MS = 450;
const TYPING_PAUSE_MS = 300;
const MOST_LATEST = 8;

/** @param {Value | undefined} one @param {Value | undefined} other */
const same = (one, other) => [one].flat().join("\n") === [other].flat().join("\n");

/** Everything that this seat has half filled in. */
export class Entries {
  /** True just after a send or a shuffle, when a tap would hit whatever has slid under the finger. */
  settling = false;
  #settled = 0;
  /** @type {Map<string, Entry>} */
  #entries = new Map();

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.unsent = new Unsent(table);
    this.habits = new Habits(table);
  }

  /** @param {string} name an offer's id, or a box of the composer */
  named(name) {
    const entry = this.#entries.get(name) ?? new Entry(this.table, name, this.unsent.of(name));
    this.#entries.set(name, entry);
    return entry;
  }

  /** @param {OfferView} offer */
  of(offer) {
    return Object.assign(this.named(offer.id), { offer });
  }

  /** A lone button has no answer to put right, so its error lasts until the seat does something else. */
  moveOn() {
    for (const entry of this.#entries.values()) if (entry.offer && entry.form.fields.length === 0) entry.error = "";
  }

  settle() {
    // This can come halfway through a drawing, after some buttons have been drawn as ready.
    if (!this.settling) redrawSoon();
    this.settling = true;
    clearTimeout(this.#settled);
    this.#settled = setTimeout(() => {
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
  /** The form as the server has it for some answers, where the offer is not enough. @type {Fetched<Form & {asked: Answers}> | null} */
  fetched = null;
  #typing = 0;
  /** The table's latest change when this was sent. @type {number | undefined} */
  #sentAfter;

  /** @param {Table} table @param {string} name @param {Answers} answers */
  constructor(table, name, answers) {
    this.table = table;
    this.name = name;
    this.answers = answers;
  }

  /** @returns {Omit<Form, "waits">} */
  get form() {
    return this.fetched?.value ?? this.offer ?? { fields: [], summary: "" };
  }

  get sending() {
    return this.table.outbox.posted.some(({ from }) => from === this.name);
  }

  get busy() {
    return this.sending || this.table.entries.settling;
  }

  /** Upkeep is in no view, and its dialog watches for itself. */
  get offered() {
    return this.offer?.group === "sheet" || this.table.view.offers.some(({ id }) => id === this.name);
  }

  /** Whether its fields have yet to come. */
  get unknown() {
    return Boolean(this.offer?.fetched && !this.fetched?.value);
  }

  /** Whether the form's chances were worked out for other answers than these. */
  get stale() {
    const asked = this.fetched?.value?.asked ?? {};
    const differs = (/** @type {Field} */ field) => !same(asked[field.name] ?? field.default, this.value(field));
    return Boolean(this.offer?.live) && this.form.fields.some((field) => !field.instant && field.name !== "action" && differs(field));
  }

  /** The name of the field that the error is about. A refusal does not say, but the server stops at the first missing answer. */
  get blamed() {
    const missing = (/** @type {Field} */ field) => field.required && !field.instant && !field.tucked && !String(this.value(field)).trim();
    return this.error ? this.form.fields.find(missing)?.name : undefined;
  }

  /** What has been typed into it. */
  get words() {
    return this.form.fields.filter(isWorded).map(({ name }) => String(this.answers[name] ?? "")).filter(Boolean);
  }

  /** A dialog covers the sheet or handout that it came from, so its title says which. @param {string} label */
  titled(label) {
    const { characters, handouts } = this.table.view;
    const about = this.offer?.about;
    const name = characters.find(({ id }) => id === about)?.name ?? handouts.filter(({ id }) => id === about).map((each) => titleOf(each))[0];
    return name ? _("{name}: {label}", { name, label }) : label;
  }

  /** To be called on each drawing of the form, and only then, so that nothing is fetched for a mere button. */
  refresh() {
    const { table, offer } = this;
    this.#reclaim();
    // A live offer holds its form as it is with no answers, but only a view keeps that up to date.
    const wanted = offer?.fetched || (offer?.live && (offer.group === "sheet" || Object.keys(this.#soFar()).length > 0));
    const ask = async (/** @type {AbortSignal} */ signal) => {
      const asked = this.#soFar();
      return { ...(await table.call("POST", "/form", { offer: this.name, answers: asked }, signal)), asked };
    };
    this.fetched = wanted ? (this.fetched ?? new Fetched(ask)) : null;
    if (!this.sending) this.fetched?.follow(table.view, JSON.stringify(Object.entries(this.#soFar()).sort()));
  }

  /** The answer so far, less any choice that has since gone. @param {Field} field @returns {Value} */
  value(field) {
    const answer = this.#answer(field) ?? field.default;
    const offered = (/** @type {string} */ value) => field.choices.some((choice) => choice.value === value);
    if (field.kind === "many") return [answer].flat().filter(offered);
    return field.kind === "one" && !offered(String(answer)) ? field.default : answer;
  }

  /** @param {string} name @param {Value} value @param {boolean} [typing] */
  set(name, value, typing = false) {
    const erred = this.error !== "";
    if ((this.blamed ?? name) === name) this.error = "";
    this.#put(name, value);
    clearTimeout(this.#typing);
    if (!typing || erred) redraw();
    else if (this.offer?.live) this.#typing = setTimeout(redraw, TYPING_PAUSE_MS);
  }

  /** For the button that opens it. @param {string} label */
  labelled(label) {
    return Object.values(this.answers).some((answer) => typeof answer === "string") ? _("{label} (unsaved draft)", { label }) : label;
  }

  dropDraft() {
    [this.answers, this.error] = [{}, ""];
    this.#keep();
    redraw();
  }

  /** What its character has chosen for fields of that name, latest first. @param {{name: string}} field */
  latest({ name }) {
    return [this.table.entries.habits.get(["latest", this.offer?.about, name]) ?? []].flat();
  }

  /** @param {string} name @param {string} value */
  use(name, value) {
    const latest = [...new Set([value, ...this.latest({ name })])];
    this.table.entries.habits.set(["latest", this.offer?.about, name], latest.slice(0, MOST_LATEST));
  }

  /** @param {Answers} [last] answers given by the same tap */
  send(last = {}) {
    if (this.busy || this.unknown) return;
    for (const [name, value] of Object.entries(last)) this.#put(name, value);
    this.error = "";
    this.#sentAfter = this.table.view.undo?.change;
    this.table.entries.moveOn();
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
      if (refusal) this.#put("text", `${text} ${this.answers.text ?? ""}`.trim());
    } else if (refusal) {
      for (const field of this.form.fields) if (field.instant) delete this.answers[field.name];
      this.#keep();
      redraw(); // the update before this answer may have taken the form away
      if (this.table.inFront) showError(this.name, refusal.message);
    } else this.#accepted(command.answers);
  }

  /** @param {Answers} sent */
  #accepted(sent) {
    const { offer, form: { fields } } = this;
    for (const { kind, name } of fields) if (kind === "one" && sent[name]) this.use(name, String(sent[name]));
    const again = fields.filter((field) => field.name in sent && field.name in this.answers && !field.instant && field.name !== "faces");
    const latest = this.table.view.undo?.change;
    const change = latest === this.#sentAfter ? undefined : latest;
    if (offer) this.table.entries.unsent.accepted(offer, Object.fromEntries(again.map(({ name }) => [name, sent[name]])), change);
    // Whatever was filled in while this was on its way belongs to the next one.
    const since = (/** @type {string} */ name) => (name in sent ? !same(sent[name], this.answers[name]) : fields.some((field) => field.name === name));
    this.answers = Object.fromEntries(Object.entries(this.answers).filter(([name]) => since(name)));
    this.#keep();
    this.onaccepted?.();
  }

  #reclaim() {
    const { offer, form: { fields } } = this;
    const empty = offer && !this.sending && fields.some(isWorded) && this.words.length === 0;
    const back = empty && this.table.entries.unsent.reclaim(offer, fields);
    if (!back) return;
    this.answers = { ...this.answers, ...back };
    this.#keep();
  }

  /** Where a sticky field's answer is kept. @param {Field} field */
  #habit({ name, sticky, sticky_by: by }) {
    const other = this.form.fields.find((field) => field.name === by);
    return sticky || other ? [this.offer?.verb, this.offer?.about, name, other && this.value(other)] : null;
  }

  /** One that was picked before the form had come is no habit yet. @param {Field} field @returns {Value | undefined} */
  #answer(field) {
    const habit = this.#habit(field);
    return this.answers[field.name] ?? (habit ? this.table.entries.habits.get(habit) : undefined);
  }

  /** @param {string} name @param {Value} value */
  #put(name, value) {
    const field = this.form.fields.find((each) => each.name === name);
    const habit = field && this.#habit(field);
    this.answers = { ...this.answers, [name]: value };
    if (habit) {
      this.table.entries.habits.set(habit, value);
      delete this.answers[name];
    }
    this.#keep();
  }

  #keep() {
    this.table.entries.unsent.keep(this.name, this.answers, kinOf(this.offer));
  }

  /** @returns {Answers} */
  #given() {
    const touched = this.form.fields.filter((field) => this.#answer(field) !== undefined);
    return Object.fromEntries(touched.map((field) => [field.name, this.value(field)]));
  }

  /** Until the form has come, some answers have no field to be checked against. If they are refused, it must still open. */
  #soFar() {
    return this.fetched?.value || this.fetched?.error ? this.#given() : { ...this.answers, ...this.#given() };
  }
}
