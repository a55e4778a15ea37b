export class Refused extends Error {
  /** @param {string} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/**
 * Calls the server. Whatever goes wrong, the error's message is fit to show a player.
 * @param {string} method @param {string} path @param {{token?: string, body?: unknown}} [options]
 */
export async function send(method, path, { token, body } = {}) {
  const raw = body instanceof Blob;
  const headers = new Headers(body ? { "Content-Type": raw ? "application/octet-stream" : "application/json" } : {});
  if (token) headers.set("Authorization", `Bearer ${encodeURIComponent(token)}`);
  const response = await fetch(path, { method, headers, body: raw ? body : JSON.stringify(body) }).catch(() => null);
  if (response?.ok) return response;
  const answer = await response?.json().catch(() => null);
  throw new Refused(
    answer?.error?.code ?? "unavailable",
    answer?.error?.message ?? "The table can’t be reached: check that it is running and that you are on its network.",
  );
}

/** As `send`, for an answer in JSON. @param {Parameters<typeof send>} request @returns {Promise<any>} */
export const call = async (...request) => (await send(...request)).json().catch(() => null);

/** A command's key. Plain HTTP has no `randomUUID`. */
export function newKey() {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("-");
}
