import { tablePath } from "../lib/addresses.js";
import { attempt } from "../lib/announce.js";
import { confirmed, openDialog } from "../lib/dialog.js";
import { button, h, redraw } from "../lib/dom.js";
import { _, pgettext, rich } from "../lib/words.js";
import { addressOf, drawReach, howToJoin } from "./reach.js";
/** @import { Table } from "./table.js" */
/** @import { Child } from "../types.js" */

const MARGIN = 4;
const RETRY_MS = 3000;
/** Each link's QR code, which is empty while it is being fetched. @type {Map<string, string[]>} */
const codes = new Map();
/** Likewise each invite's short code. @type {Map<string, string>} */
const shortCodes = new Map();
let copied = "";

/** @param {Table} table @param {string} link */
function qrCode(table, link) {
  if (!codes.has(link)) {
    codes.set(link, []);
    table.call("POST", "/qr", { link }).then(
      ({ rows }) => codes.set(link, rows) && redraw(),
      () => setTimeout(() => codes.delete(link), RETRY_MS),
    );
  }
  const rows = codes.get(link) ?? [];
  const d = rows.flatMap((row, y) => [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`));
  const size = rows.length + 2 * MARGIN;
  return h("svg.qr", { viewBox: `${-MARGIN} ${-MARGIN} ${size} ${size}`, role: "img", "aria-label": _("QR code of the link") },
    d.length > 0 && h("path", { d: d.join("") }));
}

/** Plain HTTP has no clipboard API, but copying a selection works everywhere. @param {Event} event */
function copy(event) {
  const input = /** @type {Element} */ (event.currentTarget).parentElement?.querySelector("input");
  input?.select();
  if (input && document.execCommand("copy")) copied = input.value;
  redraw();
}

/** @param {Table} table @param {"invite" | "seat"} kind @param {string} secret */
const linkTo = (table, kind, secret) => `${addressOf(table)}${tablePath(table.view.id)}#${kind}=${secret}`;

/** @param {Table} table @param {string} link @param {string} advice @param {Child} [otherWay] */
export function shareable(table, link, advice, otherWay) {
  return h("div.share.stack", {}, qrCode(table, link), h("p.aside", {}, advice), otherWay,
    h("div.send", {},
      h("input", { readonly: true, value: link, "aria-label": pgettext("web address", "Link") }),
      h("button.button", { type: "button", onclick: copy }, copied === link ? _("Copied") : _("Copy"))));
}

/** @param {Table} table */
const inviteLink = (table) => linkTo(table, "invite", table.view.invite ?? "");

/** For a device that cannot scan. @param {Table} table */
export function drawShortCode(table) {
  const invite = table.view.invite ?? "";
  if (!shortCodes.has(invite)) {
    shortCodes.set(invite, "");
    table.call("GET", "/code").then(
      ({ code }) => shortCodes.set(invite, code) && redraw(),
      () => setTimeout(() => shortCodes.delete(invite), RETRY_MS),
    );
  }
  const address = h("b.address", {}, addressOf(table).replace(/^http:\/\//, ""));
  // Translators: the code stands under this, in large letters.
  return h("div.short-code", {}, h("p", {}, rich("Or go to {address} and type", { address })), h("p.code", {}, shortCodes.get(invite) || "…"));
}

/** @param {Table} table */
export const inviteQR = (table) => qrCode(table, inviteLink(table));

/** @param {Table} table */
export function inviteCode(table) {
  return [shareable(table, inviteLink(table), howToJoin(table), drawShortCode(table)), drawReach(table)];
}

/** @param {Table} table */
export function openInvite(table) {
  async function replace() {
    if (!(await confirmed(_("The old link, QR code and letters will stop working. Everyone seated stays."), _("Replace it")))) return;
    table.view.invite = (await table.call("POST", "/invite")).invite;
    redraw();
  }
  openDialog(_("Invite players"), () => [inviteCode(table), button(_("Replace the invite and code"), () => attempt(replace), ".small")]);
}

/** @param {Table} table @param {string} title @param {string} token @param {string} advice */
export function openSeatLink(table, title, token, advice) {
  openDialog(title, () => shareable(table, linkTo(table, "seat", token), advice));
}
