// The host's controls for the program itself.
import { causeOf } from "../lib/announce.js";
import { call, send } from "../lib/api.js";
import { confirmed } from "../lib/dialog.js";
import { button, h, redraw, section, showPage } from "../lib/dom.js";
import { hostKey } from "../lib/storage.js";
import { _ } from "../lib/words.js";
/** @import { Child } from "../types.js" */

let busy = false;
/** What came of the last press. @type {Child} */
let outcome = null;

/** @param {() => Promise<Child>} action */
async function press(action) {
  if (busy) return;
  busy = true;
  outcome = null;
  redraw();
  outcome = await action().catch((error) => h("p.error", { role: "alert" }, causeOf(error)));
  busy = false;
  redraw();
}

async function backUp() {
  outcome = h("p", { role: "status" }, _("Making the backup…"));
  redraw();
  const [response, { save }] = await Promise.all([
    send("GET", "/api/program/backup", { token: hostKey.get() }),
    import("../files/transfer.js"),
  ]);
  const name = response.headers.get("Content-Disposition")?.match(/filename="([^"]+)"/)?.[1] ?? "sixes-backup.db";
  save(new File([await response.blob()], name));
  return h("p", { role: "status" }, _("Look for {name} in your downloads. Keep it to yourself: it holds the GM’s secrets.", { name }));
}

async function stop() {
  const question = _("Everyone’s game pauses, at every table. It is all saved, and carries on when you start Sixes again.");
  if (!(await confirmed(question, _("Stop Sixes for everyone"), _("Stop Sixes?")))) return null;
  await call("POST", "/api/program/stop", { token: hostKey.get() });
  const heading = h("h1", { tabindex: -1 }, _("Sixes has stopped"));
  showPage(h("main.door", {}, h("div.card.stack", {}, heading,
    h("p", {}, _("Every game is saved, and you can close this tab. To play on, start Sixes again.")))));
  heading.focus();
  return null;
}

export const drawProgram = () =>
  section(_("Back up, or stop"),
    h("p", {}, _("Every move is saved as it is made. Closing this page leaves Sixes running.")),
    h("div.row", {},
      button(_("Download a backup of every table"), () => press(backUp)),
      button(_("Stop Sixes"), () => press(stop))),
    outcome);
