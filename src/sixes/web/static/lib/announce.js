import { topDialog } from "./dialog.js";
import { h } from "./dom.js";
import { pause } from "./time.js";
import { _ } from "./words.js";

/** @param {string} region @param {HTMLElement} element @param {number} seconds */
function flash(region, element, seconds) {
  document.getElementById(region)?.append(element);
  setTimeout(() => element.remove(), seconds * 1000);
}

/** For screen readers. @param {string} text */
export const speak = (text) => flash("spoken", h("p", {}, text), 20);

/** An error with no form to stand in. A dialog would hide it, so there it goes inside, until the next try. @param {string} text */
export function toast(text) {
  const dialog = topDialog();
  const error = dialog ? h("p.error", { role: "alert" }, text) : h("p.card", {}, text);
  if (dialog) {
    dialog.querySelector(".dialog-head")?.after(error);
    error.scrollIntoView({ block: "nearest" });
  } else flash("toast", error, 10);
  for (const next of ["click", "input"]) addEventListener(next, () => error.remove(), { once: true, capture: true });
}

/** Browsers each have their own words for a failed `import()`, and some try no more until a reload. @param {Error} error */
export const causeOf = (error) => (error instanceof TypeError && /import.*module|module script/i.test(error.message)
  ? _("Part of the page could not be fetched. Check your connection, then reload.")
  : error.message);

/** Does something that the server may refuse, and shows why if it does. @param {() => Promise<unknown>} action */
export const attempt = (action) => action().catch((error) => toast(causeOf(error)));

const BEAT_MS = 900;

/** @type {Promise<unknown> | null} */
let counting = null;

/** Covers the page with 3, 2, 1. Seats that share a device share the count. @param {string} headline */
export const countDown = (headline) => (counting ??= count(headline).then(() => (counting = null)));

/** @param {string} headline */
async function count(headline) {
  speak(_("{headline} Three, two, one.", { headline }));
  // As a popover it shows above any open dialog. Older browsers draw it as a plain box.
  const cover = h("div.countdown", { "aria-hidden": true, popover: "manual" });
  document.body.append(cover);
  cover.showPopover?.();
  for (const number of [3, 2, 1]) {
    cover.replaceChildren(h("p", {}, headline), h("strong", {}, number));
    await pause(BEAT_MS);
  }
  cover.remove();
}
