// What the story folds away: a run of undos and redos, and a run of the GM's preparation. The log itself keeps every line.
import { joined, ngettext } from "../lib/words.js";
/** @import { LogLine } from "../view.js" */
/**
 * Lines that stand together in the story, where `first` was told. With a label they are folded.
 * @typedef {{first: LogLine, lines: LogLine[], label?: string}} Passage
 */

/** @param {LogLine} line */
const isMending = ({ kind }) => kind === "undone" || kind === "redone";

/** @param {LogLine} line */
const isPreparation = ({ secret, bookkeeping, change, kind }) => Boolean(secret && bookkeeping) && change == null && !kind.startsWith("knock");

/**
 * Each run, with the lines that its undos struck. An undo names no change, but always takes the latest that stands.
 * What a redo brings back is part of the story again, so it stays outside the run, without ending it.
 * @param {LogLine[]} lines
 */
function mendings(lines) {
  /** @type {{marks: LogLine[], struck: LogLine[]}[]} */
  const runs = [];
  /** The lines of each change. @type {LogLine[][]} */
  const standing = [];
  let [running, redoing] = [false, false];
  for (const line of lines) {
    const latest = standing[standing.length - 1];
    if (isMending(line)) {
      if (!running) runs.push({ marks: [], struck: [] });
      const { marks, struck } = runs[runs.length - 1];
      marks.push(line);
      [running, redoing] = [true, line.kind === "redone"];
      if (!redoing) struck.push(...(standing.pop() ?? []).filter(({ undone }) => undone));
    } else if (line.change == null) running = false;
    else if (line.change === latest?.[0].change) latest.push(line);
    else {
      standing.push([line]);
      [running, redoing] = [running && redoing, false];
    }
  }
  return runs.filter(({ marks }) => marks.length > 1);
}

/** @param {{marks: LogLine[], struck: LogLine[]}} run @returns {Passage} */
function foldMending({ marks, struck }) {
  const undos = marks.filter(({ kind }) => kind === "undone").length;
  const redos = marks.length - undos;
  const counts = [
    undos > 0 && ngettext("{n} change undone", "{n} changes undone", undos),
    redos > 0 && ngettext("{n} change redone", "{n} changes redone", redos),
  ];
  return { first: marks[0], lines: [...struck, ...marks].sort((a, b) => a.id - b.id), label: joined(counts, " · ").join("") };
}

/** @param {LogLine[]} lines @returns {Passage[]} */
function foldPreparation(lines) {
  /** @type {LogLine[][]} */
  const runs = [];
  lines.forEach((line, at) => {
    if (!isPreparation(line)) return;
    if (at > 0 && isPreparation(lines[at - 1])) runs[runs.length - 1].push(line);
    else runs.push([line]);
  });
  return runs.filter((run) => run.length > 1)
    .map((run) => ({ first: run[0], lines: run, label: ngettext("{n} line of preparation", "{n} lines of preparation", run.length) }));
}

/** @param {LogLine[]} lines @param {boolean} isGM @returns {Passage[]} */
export function inPassages(lines, isGM) {
  const folds = [...mendings(lines).map(foldMending), ...(isGM ? foldPreparation(lines) : [])];
  const foldOf = new Map(folds.flatMap((fold) => fold.lines.map((line) => [line, fold])));
  return lines.flatMap((line) => {
    const fold = foldOf.get(line) ?? { first: line, lines: [line] };
    return fold.first === line ? fold : [];
  });
}
