// Who plays on this device: adding someone new, taking in a seat, and letting one go.
import { attempt } from "../lib/announce.js";
import { confirmed, openDialog } from "../lib/dialog.js";
import { button, h, named, redraw, tickChip, typed } from "../lib/dom.js";
import { can } from "../lib/site.js";
import { _ } from "../lib/words.js";
import { joinAs } from "../pages/choosing.js";
import { Knock } from "../pages/knock.js";
import { playedBy } from "../table/presence.js";
/** @import { Device } from "./device.js" */
/** @import { Sharer } from "./sharer.js" */

export class Players {
  /** @type {HTMLDialogElement | null} */
  #dialog = null;

  /** @param {Device} device */
  constructor(device) {
    const { open } = device.owner;
    this.device = device;
    this.name = open.remembered("new-player", "");
    const path = open.isGM ? "/sharers" : "/sharers/knocks";
    this.knock = new Knock(device.id, (seat, name) => open.call("POST", path, { seat, name }), (seat, token) => this.#letIn(seat, token));
  }

  /** Whether nobody has been taken in, or is about to be. */
  get idle() {
    const { device } = this;
    return !this.#dialog?.isConnected && !this.knock.waiting && !device.busy && !device.tokens.get()?.length;
  }

  open() {
    this.#dialog = openDialog(_("Players on this device"), () => (this.knock.waiting ? this.knock.draw() : this.#draw()));
    this.#dialog.addEventListener("close", redraw);
  }

  /** @param {string} seat or nothing, for a new one */
  async #ask(seat) {
    const { device } = this;
    if (device.busy) return;
    device.busy = true;
    await attempt(() => this.knock.ask(seat, seat ? "" : this.name.get()));
    device.busy = false;
    redraw();
  }

  /** @param {string} seat @param {string} token */
  async #letIn(seat, token) {
    const sharer = await this.device.seat(token);
    if (!sharer) return;
    this.#dialog?.close();
    this.device.act(sharer);
    if (!seat) {
      joinAs(sharer.open, this.name.get());
      this.name.set("");
    }
    redraw();
  }

  /** @param {Sharer} sharer */
  async #letGo(sharer) {
    const question = _("Take {name} off this device? Their seat and character stay at the table.", { name: sharer.name });
    if (await confirmed(question, _("Take them off"))) await this.device.letGo(sharer);
  }

  #drawNewcomer() {
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.#ask("");
    };
    const oninput = (/** @type {Event} */ event) => this.name.set(typed(event));
    return h("form.sending", { onsubmit },
      h("label.field", {}, h("span.label", {}, this.device.alone ? _("Add a character, by name") : _("Add someone, by name")),
        h("input", { value: this.name.get(), oninput, required: true, autocomplete: "off", enterkeyhint: "go", dir: "auto" })),
      h("button.button.primary.big", { "aria-disabled": this.device.busy }, this.device.owner.open.isGM ? _("Add") : _("Ask the GM")));
  }

  #drawSeats() {
    const { sharers, owner, view } = this.device;
    const others = view.seats.filter(({ id, role }) => role === "player" && id !== owner.me.id);
    return others.length > 0 && h("ul.stack", {}, others.map(({ id, name }) => {
      const here = sharers.find(({ me }) => me.id === id);
      const called = playedBy(owner.open, id)[0] ?? name;
      return h("li.listed", { key: id, "aria-label": called }, named(called),
        here ? can("invite") && button(_("Take off this device"), () => attempt(() => this.#letGo(here)), ".small")
          : button(owner.open.isGM ? _("Play on this device") : _("Ask to play on this device"), () => this.#ask(id), ".small"));
    }));
  }

  #drawAlone() {
    const { alone, owner } = this.device;
    const onclick = () => attempt(() => owner.open.call("PUT", "/alone", { alone: !alone }));
    return tickChip(_("I’m alone on this device: show secrets with no cover"), alone, onclick);
  }

  #draw() {
    const { isTheOne, sharers, owner, view } = this.device;
    const stop = () => attempt(() => owner.open.call("DELETE", "/sharers").then(() => this.#dialog?.close()));
    return [
      this.#drawNewcomer(),
      this.knock.unanswered !== null && h("p.error", { role: "alert" }, _("The GM did not let them in. Have a word, and ask again.")),
      this.#drawSeats(),
      isTheOne && this.#drawAlone(),
      isTheOne && can("invite") && sharers.length === 1 && view.seats.length > 1 && button(_("Make this the GM’s own device"), stop, ".small"),
    ];
  }
}
