// When it becomes a seat's move, or it is nudged: the tab's title, a short buzz, and two soft notes.
import { redraw, tickChip } from "../lib/dom.js";
import { remembered } from "../lib/storage.js";
import { _, titleOf } from "../lib/words.js";
/** @import { Table } from "./table.js" */
/** @import { OfferView } from "../view.js" */

const BUZZ_MS = 60;
const NOTES_HZ = [587, 880];
const muted = remembered("muted", false);

/** Whether this seat was awaited at the last drawing. */
let wasAwaited = false;
/** How many nudges this seat had had at the last drawing. */
let nudgesFelt = Infinity;
/** Browsers allow neither sound nor buzz before a first tap. */
let tapped = false;
/** @type {AudioContext | undefined} */
let audio;

// Safari wakes its audio only during a tap.
addEventListener("click", ({ isTrusted }) => {
  tapped ||= isTrusted;
  if (isTrusted && !muted.get()) (audio ??= new AudioContext()).resume();
});

/** @param {AudioContext} context */
function chime(context) {
  NOTES_HZ.forEach((frequency, at) => {
    const start = context.currentTime + at * 0.13;
    const note = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setTargetAtTime(0.12, start, 0.01).setTargetAtTime(0, start + 0.05, 0.09);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + 0.6);
  });
}

/** To be called on each drawing. @param {Table} table @param {OfferView[]} awaited what this seat must answer */
export function callGently({ view }, awaited) {
  const { nudges = 0 } = view;
  const called = awaited.length > 0 && !wasAwaited;
  if (called || nudges > nudgesFelt) {
    if (tapped) navigator.vibrate?.(BUZZ_MS);
    if (audio?.state === "running" && !muted.get()) chime(audio);
  }
  nudgesFelt = nudges;
  if (awaited.length > 0) document.title = _("Your move · {title}", { title: titleOf(view) });
  else if (wasAwaited) document.title = `${titleOf(view)} · Sixes`;
  wasAwaited = awaited.length > 0;
}

export function soundSwitch() {
  const onclick = () => {
    muted.set(!muted.get());
    redraw();
  };
  return tickChip(_("Chime when it is my move"), !muted.get(), onclick);
}
