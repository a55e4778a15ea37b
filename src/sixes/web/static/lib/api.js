import { site } from "./site.js";
import { _, LANGUAGE } from "./words.js";

export const RETRY_MS = 1500;

/** Whether the same request may succeed after a wait. @param {{code: string}} refusal */
export const mayPass = ({ code }) => code === "too_fast" || code === "unavailable";

class Refused extends Error {
  /** @param {string} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/** The server answers in English unless it is asked. @param {string} path */
export const withLanguage = (path) => (LANGUAGE === "en" ? path : `${path}${path.includes("?") ? "&" : "?"}lang=${LANGUAGE}`);

const unreachable = () =>
  new Refused("unavailable", _("The table can’t be reached: check that it is running and that you are on its network."));

/**
 * Calls the server. Whatever goes wrong, the error's message is fit to show a player.
 * @param {string} method @param {string} path @param {{token?: string, body?: unknown, signal?: AbortSignal}} [options]
 */
export async function send(method, path, { token, body, signal } = {}) {
  const raw = body instanceof Blob;
  const headers = new Headers(body ? { "Content-Type": raw ? "application/octet-stream" : "application/json" } : {});
  if (token) headers.set("Authorization", `Bearer ${encodeURIComponent(token)}`);
  const response = await site.fetch(withLanguage(path), { method, headers, signal, body: raw ? body : JSON.stringify(body) }).catch(() => null);
  if (response?.ok) return response;
  const answer = await response?.json().catch(() => null);
  throw answer?.error ? new Refused(answer.error.code, answer.error.message) : unreachable();
}

/** As `send`, for an answer in JSON. @param {Parameters<typeof send>} request @returns {Promise<any>} */
export async function call(...request) {
  const response = await send(...request);
  return response.status === 204 ? null : response.json().catch(() => Promise.reject(unreachable()));
}

/** A command's key. Plain HTTP has no `randomUUID`. */
export function newKey() {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("-");
}
