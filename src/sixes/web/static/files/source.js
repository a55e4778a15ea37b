import { button, h, redraw, typed } from "../lib/dom.js";
import { carried } from "../lib/language.js";
import { _ } from "../lib/words.js";

/** One request at a time, and why the last one was refused. */
export class Task {
  busy = false;
  error = "";

  /** @param {() => Promise<unknown>} action */
  async run(action) {
    if (this.busy) return;
    this.busy = true;
    this.error = "";
    redraw();
    await action().catch((error) => (this.error = error.message));
    this.busy = false;
    redraw();
    document.querySelector("dialog[open] .error")?.scrollIntoView({ block: "nearest" });
  }

  refusal() {
    return this.error && h("p.error", { role: "alert" }, this.error);
  }

  /** @param {string} label @param {() => Promise<unknown>} action */
  button(label, action) {
    return h("button.button.primary.big", { type: "button", "aria-disabled": this.busy, onclick: () => this.run(action) }, label);
  }
}

/** @param {string} label @param {(file: File) => unknown} chosen */
export function fileButton(label, chosen) {
  const onchange = async (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    if (input.files?.[0]) await chosen(input.files[0]);
    input.value = ""; // so that the same file, once mended, can be chosen again
  };
  return h("label.button.file", {}, label, h("input", { type: "file", onchange }));
}

/** @param {string[]} sentences */
export const remarks = (sentences) =>
  sentences.length > 0 && h("ul.remarks", { "aria-label": _("Worth checking") }, sentences.map((text) => h("li", {}, text)));

/** Something pasted or chosen, and what the server makes of it. A file goes as it was saved, for the server to decode. @template T */
export class Source extends Task {
  bytes = new Blob();
  /** @type {T | null} */
  preview = null;
  #read;

  /** @param {string} name @param {(bytes: Blob) => Promise<T>} read */
  constructor(name, read) {
    super();
    this.#read = read;
    /** @type {string} */
    this.text = carried(`pasted:${name}`, () => this.text);
  }

  /** @param {Blob} blob */
  async #take(blob) {
    this.preview = await this.#read(blob);
    this.bytes = blob;
    redraw();
    /** @type {HTMLElement | null} */ (document.querySelector("dialog[open] .understood"))?.focus();
  }

  /** @param {string} label @param {string} placeholder */
  ask(label, placeholder) {
    const oninput = (/** @type {Event} */ event) => (this.text = typed(event));
    return [
      h("label.field", {}, h("span.label", {}, label),
        h("textarea.typed", { rows: 8, value: this.text, oninput, placeholder, spellcheck: "false", autocapitalize: "off" })),
      this.refusal(),
      this.button(_("Preview"), () => this.#take(new Blob([this.text]))),
      fileButton(_("Or choose a file"), (file) => this.run(() => this.#take(file))),
    ];
  }

  /** @param {string} text */
  heading(text) {
    return h("p.understood.prompt", { tabindex: -1 }, text);
  }

  backButton() {
    return button(_("Back"), () => {
      this.preview = null;
      this.error = "";
      redraw();
      /** @type {HTMLElement | null} */ (document.querySelector("dialog[open] .typed"))?.focus();
    });
  }
}
