// The card that an evening is remembered by.
import { download } from "../files/transfer.js";
import { attempt } from "../lib/announce.js";
import { drawDice } from "../lib/dice.js";
import { button, h, named } from "../lib/dom.js";
import { drawMarkup } from "../lib/markup.js";
import { portrait } from "../lib/portrait.js";
import { can } from "../lib/site.js";
import { _, joined, ngettext, rich, titleOf } from "../lib/words.js";
/** @import { Table } from "./table.js" */
/** @import { Child } from "../types.js" */
/** @import { Feat, Lesson, Recap } from "../view.js" */

/** @param {Table} table @param {string} who */
const faceOf = (table, who) => portrait(table, who, table.view.retired.find(({ id }) => id === who)?.portrait);

/** @param {Feat} feat */
function deedOf({ action, foe }) {
  if (action) return h("q", { dir: "auto" }, action);
  // Translators: under a roll, after its skill and dice.
  return foe && rich("facing {foe}", { foe: named(foe) });
}

/** @param {Feat} feat */
function scoreOf({ total, against }) {
  if (total == null) return null;
  // Translators: two totals, as in "9 against 7".
  return h("b", {}, against == null ? String(total) : _("{total} against {against}", { total, against }));
}

/** @param {Table} table @param {string} tone @param {string} title @param {Feat} feat @param {string} [tally] */
const drawHonour = (table, tone, title, feat, tally) => h("li.honour", { "data-tone": tone },
  faceOf(table, feat.who),
  h("div", {},
    h("h3", {}, title),
    h("p.honoured", {}, named(feat.name)),
    tally && h("p.aside", {}, tally),
    h("p", {}, joined([feat.using && h("bdi", {}, feat.using), drawDice({ faces: feat.faces, sides: 6, dim: [] }), scoreOf(feat)])),
    h("p.told", {}, deedOf(feat))));

/** @param {Table} table @param {Recap} recap */
function drawHonours(table, { best, worst, flop }) {
  const tally = flop ? ngettext("{failures} of {n} roll failed", "{failures} of {n} rolls failed", flop.rolls, { failures: flop.failures }) : "";
  return (best || worst) && h("ul.honours", {},
    best && drawHonour(table, "good", _("Best roll"), best),
    worst && drawHonour(table, "bad", _("Worst roll"), worst),
    flop && drawHonour(table, "mixed", _("Failed most gloriously"), flop.feat, tally));
}

/** @param {Table} table @param {Lesson} lesson */
const drawLesson = (table, { who, name, skill, feat }) => h("li", {},
  faceOf(table, who),
  h("div", {},
    h("p", {}, rich("{name} gained {skill}", { name: named(name), skill: h("bdi.gained", {}, skill) })),
    // Translators: under "{name} gained {skill}".
    feat && h("p.told", {}, joined([feat.using && rich("by rolling {skill}", { skill: h("bdi", {}, feat.using) }), deedOf(feat)], " · "))));

/** @param {Table} table @param {Recap} recap */
const drawLessons = (table, { skills = [], more_skills: more = 0 }) => skills.length > 0 && h("div.lessons", {},
  h("h3", {}, _("Skills gained")),
  h("ul", {}, skills.map((lesson) => drawLesson(table, lesson))),
  more > 0 && h("p.aside", {}, ngettext("and {n} more", "and {n} more", more)));

/** @param {Table} table */
function drawPlace({ view }) {
  const handout = view.handouts.find(({ on_show }) => on_show);
  // The GM's own copy may have been rewritten since.
  return handout && h("div.stood", {},
    h("h3", {}, _("Where the story stood")), h("p.honoured", {}, named(titleOf(handout))), !handout.edited && drawMarkup(handout.markup));
}

/** @param {Table} table @param {Recap} recap @param {boolean} lastTime @param {() => void} dismiss @returns {Child} */
export function recapCard(table, recap, lastTime, dismiss) {
  const { evening, rolls } = recap;
  const title = lastTime ? _("Last time") : _("The evening ends");
  const seated = table.view.me.role !== "screen";
  const { gm } = table;
  return h("section.recap.card", { key: "recap", "aria-label": title },
    h("header", {},
      h("h2", {}, title),
      h("p.aside", {}, rolls > 0
        ? ngettext("Evening {evening}, in {n:,} roll", "Evening {evening}, in {n:,} rolls", rolls, { evening })
        : _("Evening {evening} was all talk, and no dice.", { evening }))),
    // Above the rest, which fills a phone.
    h("div.row", {},
      seated && button(_("Save the chronicle"), () => attempt(() => download(table, "/chronicle?style=html")), ".small"),
      button(lastTime ? _("Play on") : _("Put it away"), dismiss, seated ? ".small.primary" : ".small")),
    gm && !can("back-up") && h("div.listed", {},
      h("p.aside", {}, _("A browser may clear what it keeps. With this file, the table is safe.")),
      button(_("Export the table"), () => attempt(() => download(gm, "/export")), ".small")),
    lastTime && drawPlace(table),
    drawHonours(table, recap),
    drawLessons(table, recap));
}
