// The worker that runs Sixes. It starts Pyodide, and hands the page's messages to pocket/worker.py.
import { ask } from "./database.js";
import { redraw } from "./pictures.js";

const PYTHON = new URL("../python/", import.meta.url).href;
const LIBRARY = "/sixes.zip";

/** A zip, which comes gzipped whole. @param {string} name */
async function fetched(name) {
  const response = await fetch(`${PYTHON}${name}.bin`);
  if (!response.ok) throw new Error(`${name}.bin: ${response.status}`);
  return new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** @param {{name: string, message: string}} error */
const fail = ({ name, message }) => postMessage({ failed: { name, message } });

async function start() {
  /** @type {[typeof import("pyodide"), ...ArrayBuffer[]]} */
  const [{ loadPyodide }, standard, library, compiled] = await Promise.all([
    import(`${PYTHON}pyodide.mjs`), fetched("standard"), fetched("sixes"), fetched("compiled"),
  ]);
  postMessage({ progress: 0.3 });
  const stdLibURL = URL.createObjectURL(new Blob([standard]));
  const pyodide = await loadPyodide({ indexURL: PYTHON, stdLibURL });
  URL.revokeObjectURL(stdLibURL);
  postMessage({ progress: 0.6 });
  Reflect.get(pyodide, "_api").on_fatal = fail;
  // Pure Python is read straight from its zip, but a compiled module has to be a file.
  pyodide.FS.writeFile(LIBRARY, new Uint8Array(library));
  pyodide.unpackArchive(compiled, "zip");
  pyodide.runPython(`import sys; sys.path.append("${LIBRARY}")`);
  const door = pyodide.pyimport("sixes.pocket.worker").Worker((/** @type {unknown} */ message) => postMessage(message), ask, redraw);
  onmessage = ({ data }) => door.hear(data);
  postMessage({ progress: 1 });
}

// Pyodide only logs a failure to load its WebAssembly, and then waits for ever.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = (/** @type {Parameters<typeof instantiate>} */ ...given) =>
  instantiate(...given).catch((error) => {
    fail(error);
    throw error;
  });

start().catch(fail);
