import { button, h, onRedraw, panel } from "./dom.js";
import { icon } from "./icons.js";
import { _ } from "./words.js";
/** @import { Child } from "../types.js" */

/**
 * Opens a modal dialog, which is redrawn along with the page.
 * @param {string} title @param {(close: () => void) => Child} draw
 */
export function openDialog(title, draw) {
  const close = () => dialog.close();
  const dialog = /** @type {HTMLDialogElement} */ (
    h("dialog", { "aria-label": title, onclose: () => dialog.remove() })
  );
  dialog.append(
    h("div.dialog-head", {}, h("h2", {}, title), button([icon("close"), h("span.unseen", {}, _("Close"))], close, ".quiet")),
    panel(h("div.dialog-body.stack"), () => draw(close)),
  );
  document.body.append(dialog);
  dialog.showModal();
  // A fetched form's fields come after the dialog has opened.
  let first = /** @type {HTMLElement | null} */ (null);
  const focusFirst = () => first || (first = dialog.querySelector(".field input, .field textarea"))?.focus();
  focusFirst();
  onRedraw(dialog, focusFirst);
  return dialog;
}

/** @param {string} question @param {string} yes the words on the button @returns {Promise<boolean>} */
export function confirmed(question, yes) {
  return new Promise((resolve) => {
    const dialog = openDialog(_("Are you sure?"), (close) => [
      h("p", {}, question),
      h("div.row", {}, button(yes, () => dialog.close("yes"), ".primary"), button(_("Cancel"), close)),
    ]);
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
