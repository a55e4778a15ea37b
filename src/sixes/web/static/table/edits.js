/** @import { Edit } from "../view.js" */

/** A copy with one edit made. All that is off its path is shared, so identity shows what changed. @param {any} whole @param {Edit} edit @returns {any} */
export function edited(whole, [path, value, replacing]) {
  if (path.length === 0) return value;
  const [step, ...rest] = path;
  const part = () => edited(whole[step], [rest, value, replacing]);
  if (typeof step === "string") return { ...whole, [step]: part() };
  const [items, count] = rest.length === 0 && replacing != null ? [value, replacing] : [[part()], 1];
  return whole.slice(0, step).concat(items, whole.slice(step + count));
}
