// Requests and sockets, carried to the worker that runs Python. pocket/worker.py is the other end.
import { redrawSoon } from "../lib/dom.js";
import { asset } from "../lib/site.js";
import { _ } from "../lib/words.js";

/** As much of a WebSocket as lib/socket.js uses. */
class LocalSocket {
  /** @type {number} */
  readyState = WebSocket.CONNECTING;
  /** @type {(() => void) | null} */
  onopen = null;
  /** @type {((event: {data: string}) => void) | null} */
  onmessage = null;
  /** @type {((event: {code: number}) => void) | null} */
  onclose = null;

  /** @param {(kind: string, text?: string) => void} post */
  constructor(post) {
    this.send = (/** @type {string} */ text) => post("send", text);
    this.close = () => post("close");
    queueMicrotask(() => {
      this.readyState = WebSocket.OPEN;
      this.onopen?.();
    });
  }
}

export class Transport {
  #worker = new Worker(asset("/workers/python.js"), { type: "module" });
  /** What hears the messages for each request or socket. @type {Map<number, (message: any) => void>} */
  #waiting = new Map();
  #count = 0;
  /** @type {Map<string, string | undefined>} */
  #images = new Map();

  /** @param {(share: number) => void} progress @param {(cause: string) => void} stopped if Python fails once it is ready */
  constructor(progress, stopped) {
    // Frozen for the back button, a worker could be in a transaction, and every other tab would wait for it.
    addEventListener("pagehide", () => this.#worker.terminate());
    addEventListener("pageshow", (event) => event.persisted && location.reload());
    this.ready = new Promise((resolve, reject) => {
      /** @type {(error: {name: string, message: string}) => void} */
      let fail = reject;
      // Translators: it follows "The cause:".
      this.#worker.onerror = ({ message }) => fail(new Error(message ?? _("a file could not be fetched")));
      this.#worker.onmessage = ({ data }) => {
        if (data.id) this.#waiting.get(data.id)?.(data);
        else if (data.failed) fail(data.failed);
        else if (data.progress < 1) progress(data.progress);
        else {
          fail = ({ message }) => stopped(message);
          resolve(null);
        }
      };
    });
  }

  /** For `site`. */
  ways() {
    return { remote: false, fetch: this.#fetch.bind(this), socket: this.#socket.bind(this), image: this.#image.bind(this) };
  }

  /** @param {string} path @param {RequestInit} init @returns {Promise<Response>} */
  async #fetch(path, { method = "GET", headers, body, signal }) {
    const id = ++this.#count;
    const token = new Headers(headers).get("Authorization")?.replace("Bearer ", "") ?? "";
    const bytes = await new Response(body).arrayBuffer();
    return new Promise((resolve, reject) => {
      signal?.addEventListener("abort", reject);
      this.#waiting.set(id, (answer) => {
        this.#waiting.delete(id);
        resolve(new Response(answer.data.length > 0 ? answer.data : null, { status: answer.status, headers: answer.headers }));
      });
      this.#worker.postMessage({ id, kind: "request", method, path, token, body: bytes }, [bytes]);
    });
  }

  /** @param {string} path */
  #socket(path) {
    const id = ++this.#count;
    const socket = new LocalSocket((kind, text) => this.#worker.postMessage({ id, kind, text }));
    this.#waiting.set(id, ({ text, code }) => {
      if (text) return socket.onmessage?.({ data: text });
      this.#waiting.delete(id);
      socket.readyState = WebSocket.CLOSED;
      socket.onclose?.({ code });
    });
    this.#worker.postMessage({ id, kind: "open", path });
    return socket;
  }

  /** Nothing at first, and the page is redrawn once it has come. @param {string} path */
  #image(path) {
    if (!this.#images.has(path)) {
      this.#images.set(path, undefined);
      this.#fetch(path, {}).then(async (answer) => this.#images.set(path, URL.createObjectURL(await answer.blob()))).then(redrawSoon, reportError);
    }
    return this.#images.get(path);
  }
}
