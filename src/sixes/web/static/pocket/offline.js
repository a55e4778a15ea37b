// Having the service worker keep the edition's files.

/** The folder with index.html, and within it this version's. */
export const ROOT = new URL("../../../", import.meta.url);
const FOLDER = new URL("../../", import.meta.url).href.slice(ROOT.href.length);

/** Plain HTTP and some private windows have none. @returns {ServiceWorkerContainer | undefined} */
const workers = () => navigator.serviceWorker;

export const worksOffline = () => Boolean(workers()?.controller);

/** @param {ServiceWorkerContainer} container @param {ServiceWorker} worker */
const inChargeOrFailed = (container, worker) =>
  new Promise((done) => {
    container.addEventListener("controllerchange", done);
    worker.addEventListener("statechange", () => worker.state === "redundant" && done(null));
  });

/**
 * A first visit waits for the files, so that none is fetched twice. If they cannot be kept, it plays from the network.
 * A later one waits for nothing, and any new version arrives meanwhile, for next time.
 * @param {(percent: number) => void} progress
 */
export async function keepOffline(progress) {
  const container = workers();
  if (!container) return;
  const registering = container.register(new URL("service-worker.js", ROOT).href).catch(() => null);
  if (container.controller) {
    container.controller.postMessage(FOLDER);
    return void registering.then((registration) => registration?.update()).catch(() => {});
  }
  const channel = new BroadcastChannel(`sixes ${ROOT.href} ${FOLDER}`);
  channel.onmessage = ({ data }) => progress(data);
  const registration = await registering;
  const coming = registration?.installing ?? registration?.waiting;
  if (coming && !container.controller) await inChargeOrFailed(container, coming);
  channel.close();
}
