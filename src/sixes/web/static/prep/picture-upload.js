import { newKey, send, withLanguage } from "../lib/api.js";
import { button, h, redraw, redrawSoon } from "../lib/dom.js";
import { site } from "../lib/site.js";
import { _ } from "../lib/words.js";
/** @import { Table } from "../table/table.js" */
/** @import { HandoutView } from "../view.js" */

/** The server would hang up on a larger one, and a browser reports that as a lost connection. */
const MOST_MIB = 20;
/** Asked for these by name, an iPhone sends its HEIC photos as JPEG. */
const KINDS = "image/jpeg,image/png,image/webp,image/gif,image/bmp";

/** One handout's new picture, on its way. */
class Upload {
  /** @type {{abort(): void} | null} */
  request = null;
  /** The share of it that has left this device. */
  sent = 0;
  error = "";

  /** @param {string} path @param {string} token */
  constructor(path, token) {
    this.path = path;
    this.token = token;
  }

  /** @param {File | undefined} file */
  take(file) {
    if (!file) this.#refuse(_("There is no picture in that. Copy the picture itself, not its address."));
    else if (file.size > MOST_MIB * 2 ** 20) this.#refuse(_("A picture can be at most {most} MiB; make a smaller copy.", { most: MOST_MIB }));
    else if (site.remote) this.#send(file);
    else this.#handOver(file);
  }

  /** @param {File} body */
  async #handOver(body) {
    Object.assign(this, { request: new AbortController(), sent: 1, error: "" });
    redraw();
    await send("POST", `${this.path}?key=${newKey()}`, { token: this.token, body }).catch(({ message }) => this.#refuse(message));
    this.request = null;
    redrawSoon();
  }

  /** @param {string} error */
  #refuse(error) {
    this.error = error;
    redraw();
    document.querySelector(".picture-ways .error")?.scrollIntoView({ block: "nearest" });
  }

  /** `fetch` cannot tell how far an upload has got. @param {File} file */
  #send(file) {
    this.request?.abort();
    const request = new XMLHttpRequest();
    Object.assign(this, { request, sent: 0, error: "" });
    request.open("POST", withLanguage(`${this.path}?key=${newKey()}`));
    request.setRequestHeader("Authorization", `Bearer ${encodeURIComponent(this.token)}`);
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => {
      this.sent = loaded / (total || 1);
      redrawSoon();
    };
    request.onload = request.onerror = () => {
      if (request.status === 200) return;
      this.#refuse(request.response?.error?.message ?? _("The picture did not get through. Check your connection, and try again."));
    };
    request.onloadend = () => {
      this.request = null;
      redrawSoon();
    };
    request.send(file);
    redraw();
  }
}

/** @type {Map<string, Upload>} */
const uploads = new Map();

/** @param {Upload} upload @param {string} label @param {string} [capture] which camera */
function chooser(upload, label, capture) {
  const onchange = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    if (input.files?.[0]) upload.take(input.files[0]);
    input.value = ""; // so that the same file can be chosen again
  };
  return h(`label.button${capture ? ".camera" : ""}`, {}, label, h("input", { type: "file", accept: KINDS, capture, onchange }));
}

/** Plain HTTP has no clipboard API, and a phone pastes a picture only into something editable. @param {Upload} upload */
function pasteBox(upload) {
  const label = _("Paste a picture here");
  const ignore = (/** @type {Event} */ event) => event.preventDefault();
  const take = (/** @type {Event} */ event, /** @type {DataTransfer | null} */ brought) => {
    ignore(event);
    upload.take(brought?.files[0]);
  };
  return h("div.paste-box", {
    contenteditable: "true", role: "textbox", inputmode: "none", "aria-label": label, onbeforeinput: ignore, ondragover: ignore,
    onpaste: (/** @type {ClipboardEvent} */ event) => take(event, event.clipboardData),
    ondrop: (/** @type {DragEvent} */ event) => take(event, event.dataTransfer),
  });
}

/** @param {Upload} upload */
function drawProgress({ request, sent }) {
  if (!request) return null;
  const label = sent < 1 ? _("Sending the picture…") : _("Fitting the picture…");
  return h("div.on-its-way", { role: "status" },
    h("span.aside", {}, label),
    h("progress", { "aria-label": label, value: sent }),
    sent < 1 && button(_("Cancel"), () => request.abort()));
}

/** The GM's ways to give a handout a picture. @param {Table} table @param {HandoutView} handout */
export function pictureButton(table, { id, picture }) {
  if (!table.isGM) return null;
  const path = `/api/files/tables/${table.view.id}/handouts/${encodeURIComponent(id)}/picture`;
  const upload = uploads.get(path) ?? new Upload(path, table.token);
  uploads.set(path, upload);
  return h("div.picture-ways", { key: id },
    chooser(upload, picture ? _("Change the picture") : _("Add a picture")),
    chooser(upload, _("Take a photo"), "environment"),
    pasteBox(upload),
    drawProgress(upload),
    upload.error && h("p.error", { role: "alert" }, upload.error));
}
