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
 * @returns {Promise<any>}
 */
export async function call(method, path, { token, body } = {}) {
  const headers = new Headers(body ? { "Content-Type": "application/json" } : {});
  if (token) headers.set("Authorization", `Bearer ${encodeURIComponent(token)}`);
  const response = await fetch(path, { method, headers, body: JSON.stringify(body) }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok) return answer;
  throw new Refused(
    answer?.error?.code ?? "unavailable",
    answer?.error?.message ?? "The table can’t be reached: check that it is running and that you are on its network.",
  );
}

/** A command's key. Plain HTTP has no `randomUUID`. */
export function newKey() {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("-");
}
