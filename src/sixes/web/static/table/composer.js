import { newKey } from "../lib/api.js";
import { h, panel, redraw, typed } from "../lib/dom.js";
import { _ } from "../lib/words.js";
/** @import { Table } from "./table.js" */

const BOXES = {
  chat: { tab: _("Chat"), label: _("Say something"), hint: _("Say something…"), prefix: "say " },
  command: { tab: _("Command"), label: _("Table line"), hint: "roll 3d6+1", prefix: "" },
};

/** Chat, and beside it a box for any table line. @param {Table} table */
export function composerPanel(table) {
  const chosen = table.remembered("box", /** @type {keyof typeof BOXES} */ ("chat"));
  const root = h("form.composer", { onsubmit: send });

  /** @param {Event} event */
  function send(event) {
    event.preventDefault();
    const entry = table.entries.named(chosen.get());
    const text = String(entry.answers.text ?? "").trim();
    if (!text) return;
    entry.set("text", "");
    table.outbox.post(entry.name, { key: newKey(), text: BOXES[chosen.get()].prefix + text });
    root.querySelector("input")?.focus();
  }

  /** @param {keyof typeof BOXES} name */
  function switcher(name) {
    const onclick = () => {
      chosen.set(name);
      redraw();
      root.querySelector("input")?.focus();
    };
    return h("button.switch", { type: "button", "aria-pressed": chosen.get() === name, onclick }, BOXES[name].tab);
  }

  return panel(root, () => {
    const name = chosen.get();
    const entry = table.entries.named(name);
    const unsent = table.offline ? table.outbox.posted.flatMap(({ command }) => ("text" in command ? command.text : [])) : [];
    return [
      unsent.map((text) => h("p.aside", {}, _("Waiting to send: {text}", { text }))),
      entry.error && h("p.error", { role: "alert" }, entry.error),
      h("div.switches", {}, switcher("chat"), switcher("command")),
      h("div.send", {},
        h("input", {
          "aria-label": BOXES[name].label,
          placeholder: BOXES[name].hint,
          value: entry.answers.text ?? "",
          autocomplete: "off",
          autocapitalize: name === "chat" ? "sentences" : "none",
          enterkeyhint: "send",
          dir: "auto",
          oninput: (/** @type {Event} */ event) => entry.set("text", typed(event), true),
        }),
        h("button.button", {}, _("Send"))),
    ];
  });
}
