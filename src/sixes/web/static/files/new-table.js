// The home page's other two ways to start a table.
import { openDialog } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { can } from "../lib/site.js";
import { hostKey } from "../lib/storage.js";
import { _ } from "../lib/words.js";
import { Source, Task, fileButton, remarks } from "./source.js";
import { save, styled, upload } from "./transfer.js";
import { drawParts } from "./understood.js";
/** @import { Part } from "./understood.js" */
/** @typedef {(table: string, token: string) => void} SitDown */
/** @typedef {{name: string, engine: string, about: string, summary: string, parts: Part[], remarks: string[], toml: string}} Setting */

// Translators: an example to paste, so its label must be one that a pasted setting can have.
const SAMPLE = _("Night Market\nStats: quick, tough, sly\nCook (2): a cleaver, fireproof, gossip\nCourier (2): a bike, shortcuts, luck");

/** The server takes a large file only if it is told that it is a zip. @param {Blob} bytes */
const zipped = async (bytes) => String((await bytes.slice(0, 2).text()) === "PK");

/** @type {Source<Setting>} */
const source = new Source("pack", async (bytes) => upload(`/packs/preview?zipped=${await zipped(bytes)}`, hostKey.get(), bytes));

/** @param {string} path @param {Blob} bytes @param {SitDown} sitDown */
async function start(path, bytes, sitDown) {
  const { id, token } = await upload(path, hostKey.get(), bytes);
  sitDown(id, token);
  await new Promise(() => {}); // stays busy until the page has gone, so a second tap starts no second table
}

/** @param {string} title @param {SitDown} sitDown */
export async function openSetting(title, sitDown) {
  await styled;
  openDialog(_("Your own setting or adventure"), () => {
    const setting = source.preview;
    if (!setting) return source.ask(_("Paste a pack, or a minimald6 setting as it is written, with its stats and classes. An adventure with pictures comes as a zip."), SAMPLE);
    const query = async () => new URLSearchParams({ title, zipped: await zipped(source.bytes) });
    return [
      source.heading(_("Does this look right?")),
      h("div.card.stack", {}, h("h3", { dir: "auto" }, setting.name),
        setting.about && h("p", { dir: "auto" }, setting.about), h("p.words", {}, setting.summary), remarks(setting.remarks),
        drawParts(setting.parts)),
      setting.toml && h("details.tucked", {}, h("summary", {}, _("See it as a pack")),
        h("textarea.typed", { rows: 10, readonly: true, value: setting.toml, "aria-label": _("The pack") })),
      source.refusal(),
      source.button(_("Start the table"), async () => start(`/packs?${await query()}`, source.bytes, sitDown)),
      h("div.row", {},
        source.backButton(),
        setting.toml && button(_("Save the pack"), () => save(new File([setting.toml], `${setting.name}.toml`, { type: "application/toml" })))),
    ];
  });
}

/** @param {SitDown} sitDown */
export async function openImport(sitDown) {
  await styled;
  const task = new Task();
  openDialog(_("Import a table"), () => [
    h("p", {}, _("Choose a file that a GM exported from Sixes. It becomes a new table here, with its characters and its whole story, and you as the GM.")),
    can("invite") && h("p.remarks", {}, _("Old links don’t come along. In the Table tab, tap “New link” beside each player, and they get their character back.")),
    task.refusal(),
    fileButton(task.busy ? _("Importing…") : _("Choose the file"), (file) => task.run(() => start("/import", file, sitDown))),
  ]);
}
