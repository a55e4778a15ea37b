// Joining by a table's short code, for a device that cannot scan, or that has forgotten its seat.
import { atScreen, screenPath, tablePath } from "../lib/addresses.js";
import { call } from "../lib/api.js";
import { h, panel, redraw, showPage, typed } from "../lib/dom.js";
import { carried, languageSwitch } from "../lib/language.js";
import { passAt } from "../lib/storage.js";
import { _, pgettext } from "../lib/words.js";

/** @type {string} */
let code = carried("code", () => code);
let [error, busy] = ["", false];

/** @param {(table: string) => string} pathTo */
function codeForm(pathTo) {
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (busy) return;
    busy = true;
    try {
      const { table } = await call("POST", "/api/codes", { body: { code } });
      passAt(table).set({ code });
      location.assign(pathTo(table));
    } catch (refusal) {
      error = /** @type {Error} */ (refusal).message;
    }
    busy = false;
    redraw();
  }
  const oninput = (/** @type {Event} */ event) => {
    [code, error] = [typed(event), ""];
    redraw();
  };
  const box = { value: code, oninput, required: true, autocomplete: "off", autocapitalize: "characters", spellcheck: "false", enterkeyhint: "go" };
  return h("form.code-box.stack", { key: "code", onsubmit },
    h("div.send", {},
      h("label.field", {}, h("span.label", {}, _("The table’s code")), h("input", box)),
      h("button.button.primary", {}, pgettext("a game, by its code", "Join"))),
    error && h("p.error", { role: "alert" }, error));
}

const whereItIs = () => h("p.aside", {}, _("It is five letters, under the QR code on the GM’s screen. You can also scan that."));

export const drawCodeBox = () => h("section.card.stack", { key: "code" }, h("h2", {}, _("Join a game")), codeForm(tablePath), whereItIs());

/** For a table's address that was opened with no way in. @param {string} table @param {string} [trouble] with the last one */
export function askForCode(table, trouble = "") {
  error = trouble;
  const [title, pathTo] = atScreen(table) ? [_("The big screen needs the table’s code"), screenPath] : [_("You have no seat here yet"), tablePath];
  showPage(h("main.door", {}, panel(h("div.card.stack"), () => [
    h("h1", {}, title), codeForm(pathTo), whereItIs(), h("a", { href: "/" }, _("Your tables")),
  ]), languageSwitch()));
}
