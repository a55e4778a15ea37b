// "Who are you?": a character who is here already, someone new, or the big screen.
import { cover, loadGame } from "../games/load.js";
import { atScreen, screenPath, tablePath } from "../lib/addresses.js";
import { call, mayPass, newKey } from "../lib/api.js";
import { button, h, named, panel, redraw, showPage, typed } from "../lib/dom.js";
import { languageSwitch } from "../lib/language.js";
import { portrait } from "../lib/portrait.js";
import { keepSeat, passAt, tabStore } from "../lib/storage.js";
import { _, rich } from "../lib/words.js";
import { Knock } from "./knock.js";
/** @import { Doorway, KeptSeat, Pass, Troupe } from "../types.js" */

const SCREEN = "screen";

class Door {
  /** What went wrong, and with which way in. */
  trouble = { wants: "", message: "" };
  #busy = false;

  /** @param {Doorway} doorway @param {Pass} pass @param {Troupe} troupe @param {(seat: KeptSeat) => void} seated */
  constructor(doorway, pass, troupe, seated) {
    this.doorway = doorway;
    this.troupe = troupe;
    this.seated = seated;
    this.knock = new Knock(doorway.id,
      (wants, name) => call("POST", `/api/tables/${doorway.id}/knocks`, { body: { ...pass, wants, name } }),
      (wants, token) => this.#enter(wants, token));
  }

  get name() {
    return tabStore.get(`name:${this.doorway.id}`, "");
  }

  set name(name) {
    tabStore.set(`name:${this.doorway.id}`, name);
  }

  /** @param {string} wants a character's id, the big screen, or nothing for a new seat */
  async ask(wants) {
    if (this.#busy) return;
    this.#busy = true;
    this.trouble = { wants, message: "" };
    try {
      await (wants || !this.doorway.invite ? this.knock.ask(wants, this.name) : this.#takeSeat());
    } catch (refusal) {
      this.trouble.message = /** @type {Error} */ (refusal).message;
    }
    this.#busy = false;
    redraw();
  }

  /** A request that got no answer may have taken a seat, so it is the one to send again. */
  async #takeSeat() {
    const { id, invite } = this.doorway;
    const unanswered = `arrival:${id}`;
    const asked = tabStore.get(unanswered, { key: newKey(), name: this.name });
    tabStore.set(unanswered, asked);
    const { token } = await call("POST", `/api/tables/${id}/seats`, { body: { invite, ...asked } }).catch((refusal) => {
      if (!mayPass(refusal)) tabStore.set(unanswered, null);
      throw refusal;
    });
    tabStore.set(unanswered, null);
    this.#enter("", token);
  }

  /** @param {string} wants @param {string} token */
  #enter(wants, token) {
    const table = this.doorway.id;
    if (wants) this.name = "";
    history.replaceState(null, "", (wants === SCREEN ? screenPath : tablePath)(table));
    passAt(table).set(null);
    this.seated(keepSeat({ table, token }));
  }
}

/** @param {Door} door @param {string} wants */
function drawTrouble({ trouble, knock }, wants) {
  const message = (trouble.wants === wants && trouble.message) || (knock.unanswered === wants && _("The GM did not let you in. Have a word, and knock again."));
  return message && h("p.error", { role: "alert" }, message);
}

/** @param {Door} door */
function drawCast(door) {
  return h("ul.callers", {}, door.doorway.characters.map(({ id, name, portrait: face }) => h("li", { key: id },
    button([portrait(door.troupe, id, face), named(name)], () => door.ask(id)), drawTrouble(door, id))));
}

/** @param {Door} door */
function drawNewcomer(door) {
  const { characters, ready_made: readyMade, invite } = door.doorway;
  const namesake = characters.find(({ name }) => name.toLowerCase() === door.name.trim().toLowerCase());
  const oninput = (/** @type {Event} */ event) => {
    door.name = typed(event);
    redraw();
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    door.ask(namesake?.id ?? "");
  };
  const label = namesake ? rich("That’s me: knock as {name}", { name: named(namesake.name) }) : invite ? _("Take a seat") : _("Knock for a seat");
  return h("form.stack", { key: "new", onsubmit },
    characters.length > 0 && h("h2", {}, _("I’m new")),
    h("label.field", {}, h("span.label", {}, readyMade ? _("Your name") : _("Your character’s name")),
      h("input", { value: door.name, oninput, required: true, autocomplete: "off", enterkeyhint: "go", dir: "auto" })),
    drawTrouble(door, ""),
    h("button.button.primary.big", {}, h("span", {}, label)),
    namesake ? h("p.aside", {}, _("That name is at the table already. If you are new, pick another."))
      : readyMade && h("p.aside", {}, _("Next you pick a ready-made character, or make your own.")));
}

/** @param {Door} door */
function drawDoor(door) {
  const { title, name, engine, characters } = door.doorway;
  if (door.knock.waiting) return [h("h1", {}, title), door.knock.draw()];
  return [
    characters.length === 0 && cover(engine),
    h("p.aside", {}, title === name ? _("You’re invited to play") : _("You’re invited to play {game}", { game: name })),
    h("h1", {}, title),
    characters.length > 0 && [h("h2", {}, _("Who are you?")), drawCast(door)],
    drawNewcomer(door),
    button(_("Make this the big screen"), () => door.ask(SCREEN), ".small.quiet"),
    drawTrouble(door, SCREEN),
  ];
}

/** Greets a guest, and resolves once they have a seat. @param {string} table @param {Pass} pass @returns {Promise<KeptSeat>} */
export async function showDoor(table, pass) {
  /** @type {Doorway} */
  const doorway = await call("POST", `/api/tables/${table}/door`, { body: pass });
  const troupe = /** @type {Troupe} */ (/** @type {unknown} */ ({ view: doorway, game: await loadGame(doorway) }));
  document.title = `${doorway.title} · Sixes`;
  return new Promise((seated) => {
    const door = new Door(doorway, pass, troupe, seated);
    const card = panel(h("div.card.stack"), () => drawDoor(door));
    showPage(h("main.door", {}, card, languageSwitch()));
    if (atScreen(table) && !door.knock.waiting) door.ask(SCREEN);
    // A keyboard would hide the characters.
    else if (doorway.characters.length === 0) card.querySelector("input")?.focus();
  });
}
