// The pocket edition's way in to the page.
import { hostKey } from "../lib/storage.js";
import { site } from "../lib/site.js";
import { askToKeep, drawKeeping } from "./keeping.js";
import { start } from "./start.js";

/** Python takes seconds to start, so a table opens in the page that has it running. @param {string} path */
async function go(path) {
  history.pushState(null, "", path);
  scrollTo(0, 0);
  (await import("../main.js")).show();
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest("a");
  const plain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.defaultPrevented);
  if (!link || !plain || site.tableHere() || !link.getAttribute("href")?.startsWith(site.tablePath(""))) return;
  event.preventDefault();
  go(link.href);
}

start(async () => {
  // Nothing checks it: whoever holds the device is the host.
  if (!hostKey.get()) hostKey.set("pocket");
  Object.assign(site, { go, drawKeeping });
  addEventListener("click", followLink);
  addEventListener("popstate", () => location.reload());
  await askToKeep();
  await import("../main.js");
});
