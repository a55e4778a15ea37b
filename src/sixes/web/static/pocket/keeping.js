// Asking the browser to keep the tables, and saying how safe they are.
import { h, redraw } from "../lib/dom.js";
import { asset } from "../lib/site.js";
import { _ } from "../lib/words.js";
import { worksOffline } from "./offline.js";

let promised = false;

/** It does not wait for the answer, since Firefox puts the question to the player. */
export async function askToKeep() {
  promised = await navigator.storage?.persisted().catch(() => false);
  if (!promised) navigator.storage?.persist().then((granted) => (promised = granted) && redraw(), () => {});
}

export const drawKeeping = () =>
  h("section.keeping.card.stack", { key: "keeping", "aria-label": _("On this device") },
    h("p", {}, worksOffline()
      ? _("Everything stays on this device, and works with no network.")
      : _("Everything stays on this device, but this browser needs a network to open Sixes.")),
    h("p.aside", {},
      promised
        ? _("This browser has promised to keep your tables.")
        : _("This browser would not promise to keep your tables. Add Sixes to your home screen before you start one, and export any that you care about."),
      " ", h("a", { href: asset("/licences.txt") }, _("Licences"))));
