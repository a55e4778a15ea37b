import { button, h, onRedraw, panel } from "./dom.js";
import { icon } from "./icons.js";
import { _ } from "./words.js";
/** @import { Child } from "../types.js" */

/** Focusing a search box would bring the keyboard up over the list. */
const FIRST_FIELD = ".field input:not([type=search]), .field textarea";

/** The one in front. */
export const topDialog = () => [...document.querySelectorAll("dialog[open]")].pop();

/**
 * Opens a modal dialog, which is redrawn along with the page.
 * @param {string} title @param {(close: () => void) => Child} draw
 */
export function openDialog(title, draw) {
  // The browser's own event can come a frame or more later.
  const close = () => {
    dialog.close();
    dialog.remove();
  };
  const dialog = /** @type {HTMLDialogElement} */ (
    h("dialog", { "aria-label": title, onclose: () => dialog.remove() })
  );
  dialog.append(
    h("div.dialog-head", {}, h("h2", { dir: "auto" }, title), button([icon("close"), h("span.unseen", {}, _("Close"))], close, ".quiet")),
    panel(h("div.dialog-body.stack"), () => draw(close)),
  );
  document.getElementById("toast")?.replaceChildren();
  document.body.append(dialog);
  dialog.showModal();
  // A fetched form's fields come after the dialog has opened.
  let first = /** @type {HTMLElement | null} */ (null);
  const focusFirst = () => first || (first = dialog.querySelector(FIRST_FIELD))?.focus();
  focusFirst();
  onRedraw(dialog, focusFirst);
  return dialog;
}

/** A dialog that closes as one of its buttons is pressed. @param {string} title @param {() => Child} draw */
export function openMenu(title, draw) {
  const dialog = openDialog(title, draw);
  // Before the button opens a dialog of its own, so that the focus can find its way back.
  dialog.addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && dialog.close(), true);
}

/** @param {string} question @param {string} yes the words on the button @returns {Promise<boolean>} */
export function confirmed(question, yes, title = _("Are you sure?")) {
  return new Promise((resolve) => {
    const dialog = openDialog(title, (close) => {
      function agree() {
        close();
        resolve(true);
      }
      return [h("p", {}, question), h("div.row", {}, button(yes, agree, ".primary"), button(_("Cancel"), close))];
    });
    dialog.addEventListener("close", () => resolve(false));
  });
}
