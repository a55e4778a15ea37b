// `node packing.js WORK` runs packing.py in Pyodide, whose bytecode no other Python writes.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

const [work] = process.argv.slice(2);

/** @param {string} step @param {object} [options] */
async function inPyodide(step, options) {
  // Columns for tracebacks would be a fifth of the bytecode.
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" }, ...options });
  pyodide.mountNodeFS("/packing", work);
  pyodide.runPython(`${readFileSync(new URL("packing.py", import.meta.url), "utf8")}\n${step}()`);
}

try {
  await inPyodide("pack");
  await inPyodide("prove", { stdLibURL: join(work, "zips", "standard.zip") });
} catch (error) {
  console.error(error.message); // Node would print the whole of Pyodide's one line
  process.exit(1);
}
