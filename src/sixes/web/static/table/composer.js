import { newKey } from "../lib/api.js";
import { h, named, panel, redraw, tickChip, typed } from "../lib/dom.js";
import { _, allOf, pgettext, rich } from "../lib/words.js";
import { allEars, chosenEars, openBox, whisperOffer } from "./whispers.js";
/** @import { Table } from "./table.js" */

const BOXES = {
  chat: { tab: pgettext("kind of message", "Chat"), label: _("Say something"), hint: _("Say something…"), send: _("Send"), prefix: "say " },
  whisper: { tab: pgettext("kind of message", "Whisper"), label: _("Your whisper"), hint: _("Whisper something…"), send: _("Send whisper"), prefix: "" },
  command: { tab: pgettext("kind of message", "Command"), label: _("Table line"), hint: "roll 3d6+1", send: _("Send"), prefix: "" },
};
/** A phone's keyboard has no Shift+Enter. */
const touch = matchMedia("(pointer: coarse)");

/** All whom the GM can whisper to, and those who are chosen. @param {Table} table */
function ears(table) {
  const all = allEars(table);
  return { all, chosen: all.filter((name) => chosenEars(table).get().includes(name)) };
}

/** @param {Table} table */
function drawEars(table) {
  const { all, chosen } = ears(table);
  return all.length > 0 && h("div.chips.ears", { role: "group", "aria-label": _("Whisper to") }, all.map((name) => {
    const checked = chosen.includes(name);
    const onclick = () => {
      chosenEars(table).set(checked ? chosen.filter((other) => other !== name) : [...chosen, name]);
      table.entries.named("whisper").error = "";
      redraw();
    };
    return tickChip(name, checked, onclick);
  }));
}

/** @param {Table} table @param {keyof typeof BOXES} box */
function whoHears(table, box) {
  if (box === "command") return _("A table line, which everyone may see.");
  if (box === "chat") return _("Everyone will hear this.");
  if (!table.isGM) return _("Only the GM will hear this.");
  const { chosen } = ears(table);
  return chosen.length > 0 ? rich("Only {names} will hear this.", { names: allOf(chosen.map(named)) }) : _("Nobody is chosen to hear this.");
}

/** Chat, whispers, and a box for any table line. Each keeps its own words, so that none is sent to the wrong ears. @param {Table} table */
export function composerPanel(table) {
  const root = h("form.composer", { onsubmit: send });
  const boxes = () => /** @type {(keyof typeof BOXES)[]} */ (Object.keys(BOXES)).filter((box) => box !== "whisper" || whisperOffer(table));
  const current = () => boxes().find((box) => box === openBox(table).get()) ?? "chat";
  const focus = () => root.querySelector("textarea")?.focus();

  /** @param {Event} event */
  function send(event) {
    event.preventDefault();
    const box = current();
    const entry = table.entries.named(box);
    const text = String(entry.answers.text ?? "").trim();
    if (!text) return;
    const offer = box === "whisper" && whisperOffer(table);
    if (offer) table.entries.of(offer).send(table.isGM ? { who: ears(table).chosen } : {});
    else {
      entry.set("text", "");
      table.outbox.post(box, { key: newKey(), text: BOXES[box].prefix + text });
    }
    focus();
  }

  /** @param {keyof typeof BOXES} box */
  function switcher(box) {
    const onclick = () => {
      openBox(table).set(box);
      redraw();
      focus();
    };
    return h("button.switch", { type: "button", key: box, "aria-pressed": current() === box, onclick }, BOXES[box].tab);
  }

  /** The box is as tall as an unseen copy of its words. @param {keyof typeof BOXES} box */
  function drawBox(box) {
    const entry = table.entries.named(box);
    const value = entry.answers.text ?? "";
    const enterSends = box === "command" || !touch.matches;
    return h("div.growing", { key: box, "data-words": value }, h("textarea", {
      "aria-label": BOXES[box].label,
      "aria-describedby": "who-hears",
      placeholder: BOXES[box].hint,
      value,
      rows: 1,
      autocomplete: "off",
      autocapitalize: box === "command" ? "none" : "sentences",
      enterkeyhint: enterSends ? "send" : "enter",
      dir: "auto",
      oninput(/** @type {Event} */ event) {
        root.querySelector(".growing")?.setAttribute("data-words", typed(event));
        entry.set("text", typed(event), true);
      },
      onkeydown(/** @type {KeyboardEvent} */ event) {
        if (enterSends && event.key === "Enter" && !event.shiftKey && !event.isComposing) send(event);
      },
    }));
  }

  return panel(root, () => {
    const box = current();
    const entry = table.entries.named(box);
    const unsent = table.offline ? table.outbox.posted.flatMap(({ command }) => ("text" in command ? command.text : [])) : [];
    root.dataset.box = box;
    return [
      unsent.map((text) => h("p.aside", {}, _("Waiting to send: {text}", { text }))),
      box === "whisper" && table.offline && entry.sending && h("p.aside", {}, _("This will be sent as soon as the table is back.")),
      entry.error && h("p.error", { role: "alert", "data-of": entry.name }, entry.error),
      box === "whisper" && drawEars(table),
      h("div.switches", {}, boxes().map(switcher)),
      h("p.who-hears", { id: "who-hears" }, whoHears(table, box)),
      h("div.send", {}, drawBox(box), h("button.button", { "aria-disabled": box === "whisper" && entry.busy }, BOXES[box].send)),
    ];
  });
}
