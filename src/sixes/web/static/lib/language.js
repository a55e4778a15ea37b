// The switch between languages. It loads the page afresh, and floor.js does the rest.
import { h, typed } from "./dom.js";
import { icon } from "./icons.js";
import { tabStore } from "./storage.js";
import { _, LANGUAGE } from "./words.js";

const CODES = document.querySelector("[data-languages]")?.getAttribute("data-languages")?.split(" ") ?? [LANGUAGE];

/** @type {Map<string, () => string>} */
const readers = new Map();

/**
 * For what is held only in memory, such as the words in a box: what `read` gave as the language was switched, once.
 * @param {string} name @param {() => string} read
 */
export function carried(name, read) {
  readers.set(name, read);
  const value = tabStore.get(`carried:${name}`, "");
  tabStore.set(`carried:${name}`, null);
  return value;
}

/** @param {Event} event */
function onchange(event) {
  for (const [name, read] of readers) tabStore.set(`carried:${name}`, read());
  const address = new URL(location.href);
  address.searchParams.set("lang", typed(event));
  location.replace(address.href);
}

/** As its own readers write it. A folder of catalogues may have a name that the browser does not know. @param {string} code */
function nameOf(code) {
  try {
    const name = new Intl.DisplayNames([code], { type: "language" }).of(code) ?? code;
    return name[0].toLocaleUpperCase(code) + name.slice(1);
  } catch {
    return code;
  }
}

const NAMES = CODES.map(nameOf);

export const languageSwitch = () =>
  h("label.language", { key: "language" }, icon("globe"),
    h("select", { "aria-label": _("Language"), autocomplete: "off", onchange },
      CODES.map((code, at) => h("option", { value: code, lang: code, selected: code === LANGUAGE }, NAMES[at]))));
