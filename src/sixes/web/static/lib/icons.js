import { h } from "./dom.js";

const PATHS = {
  play: "M7 3h10a4 4 0 0 1 4 4v10a4 4 0 0 1-4 4H7a4 4 0 0 1-4-4V7a4 4 0 0 1 4-4M8 8h.5M12 12h.5M16 16h.5",
  story: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  party: "M9 4a3.5 3.5 0 1 0 .01 0M2 20c0-8 14-8 14 0M16 5c4 0 4 6 0 6M19 14c2 1 3 3 3 6",
  notes: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  table: "M2 10l3-5h14l3 5zM5 10v10M19 10v10M5 14h14",
  invite: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v6h-5",
  help: "M8 8c0-5 8-5 8 0 0 3-4 3-4 7M12 20h.01",
  undo: "M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4",
  redo: "m16 4 5 5-5 5M21 9H9a5.5 5.5 0 0 0 0 11h4",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  globe: "M12 3a9 9 0 1 0 .01 0M12 3c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18",
  close: "M6 6l12 12M18 6 6 18",
};

/** @param {keyof typeof PATHS} name */
export const icon = (name) => h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: PATHS[name] }));
