// Keeps every file of one version, and serves them with no network. The build puts `EDITION` ahead of this.
// A version's files are in a folder named for their contents, so a page can never be given another version's.
/* global EDITION */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PREFIX = `sixes ${scope} `;
const CACHE = PREFIX + EDITION.folder;
const AT_ONCE = 6;
/** Browsers are strict about these, and not every host knows them. @type {Record<string, string>} */
const KINDS = { js: "text/javascript", mjs: "text/javascript", wasm: "application/wasm" };

/** @param {Cache} cache @param {string} path @param {(bytes: number) => void} arrived */
async function keep(cache, path, arrived) {
  // Only what is outside the version's folder can be stale.
  const response = await fetch(scope + path, { cache: path.startsWith(EDITION.folder) ? "default" : "no-cache" });
  const extension = path.slice(path.lastIndexOf(".") + 1);
  const kind = response.headers.get("Content-Type") ?? "";
  // Some hosts answer with their front page for a file that they lack.
  if (!response.ok || !response.body || kind.startsWith("text/html") !== (extension === "html")) throw new Error(`${path} is missing`);
  const parts = [];
  for (let reader = response.body.getReader(), read; !(read = await reader.read()).done; ) {
    parts.push(read.value);
    arrived(read.value.length);
  }
  const file = new Blob(parts);
  if (extension === "html" && !(await file.text()).includes(EDITION.folder)) throw new Error(`${path} is another version's`);
  await cache.put(scope + path, new Response(file, { headers: { "Content-Type": KINDS[extension] ?? kind } }));
}

/** All or nothing: if it fails, the version before stays, and the next visit goes on from here. */
async function install() {
  const cache = await caches.open(CACHE);
  const progress = new BroadcastChannel(CACHE);
  const due = Object.entries(EDITION.sizes).sort(([, one], [, other]) => one - other);
  const total = due.reduce((sum, [, size]) => sum + size, 0);
  let [done, told] = [0, 0];
  /** @param {number} bytes */
  function arrived(bytes) {
    const percent = Math.floor((100 * (done += bytes)) / total);
    if (percent > told) progress.postMessage((told = percent));
  }
  await Promise.all(Array.from({ length: AT_ONCE }, async () => {
    for (let next; (next = due.pop()); ) {
      if (await cache.match(scope + next[0])) arrived(next[1]);
      else await keep(cache, next[0], arrived);
    }
  }));
}

/** A tab that was opened before an update goes on with its own version's files. @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "");
  const own = await caches.match(address === scope ? `${scope}index.html` : address, { cacheName: CACHE });
  return own ?? (request.mode === "navigate" ? null : await caches.match(address)) ?? fetch(request);
}

/** Once the only tab runs this version, nothing needs the earlier ones. @param {string} folder the version that a tab runs */
async function tidy(folder) {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (folder !== EDITION.folder || tabs.filter(({ url }) => url.startsWith(scope)).length > 1) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  if (!worker.registration.installing && !worker.registration.waiting) await Promise.all(names.map((name) => caches.delete(name)));
}

worker.addEventListener("install", (event) => event.waitUntil(install().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(tidy(event.data)));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(answer(event.request));
});
