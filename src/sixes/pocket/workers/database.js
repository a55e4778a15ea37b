// The browser's half of store/indexeddb.py: opening the database, and running one transaction at its request.
import { Fault, READS, WRITES } from "./transactions.js";

const NAME = "sixes";
/** One entry for each version. Add to the end, and never edit a released one. @type {((db: IDBDatabase) => void)[]} */
const MIGRATIONS = [
  (db) => {
    db.createObjectStore("tables", { keyPath: "id" });
    db.createObjectStore("commits", { keyPath: ["table", "seq"] }).createIndex("keys", ["table", "seat", "key"], { unique: true });
    db.createObjectStore("pictures");
    db.createObjectStore("records", { keyPath: "key" }).createIndex("table", "table");
    db.createObjectStore("presence", { keyPath: ["table", "process"] });
    db.createObjectStore("hostKeys", { autoIncrement: true });
  },
];

/** Tells other tabs which table to look at. */
const channel = new BroadcastChannel(NAME);
/** @type {Promise<IDBDatabase> | undefined} */
let opened;

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, MIGRATIONS.length);
    request.onupgradeneeded = ({ oldVersion }) => MIGRATIONS.slice(oldVersion).forEach((migrate) => migrate(request.result));
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      // A newer version in another tab waits for this one to let go.
      request.result.onversionchange = request.result.onclose = close;
      resolve(request.result);
    };
  });
}

function close() {
  opened?.then((db) => db.close(), () => {});
  opened = undefined;
}

/** It settles only once the transaction has, which for a move means on disk. @param {string} name @param {unknown[]} values */
async function transact(name, values) {
  const db = await (opened ??= open());
  const writes = name in WRITES;
  const durability = name === "announce" ? "relaxed" : "strict";
  const transaction = db.transaction(Array.from(db.objectStoreNames), writes ? "readwrite" : "readonly", { durability });
  const ended = new Promise((resolve) => {
    transaction.oncomplete = () => resolve(null);
    transaction.onabort = () => resolve(transaction.error ?? new Fault("AbortError"));
  });
  const changed = (/** @type {string} */ table) => transaction.addEventListener("complete", () => channel.postMessage(table));
  const stores = Object.fromEntries(Array.from(db.objectStoreNames).map((store) => [store, transaction.objectStore(store)]));
  let value;
  try {
    value = await Reflect.get(writes ? WRITES : READS, name)({ ...stores, changed }, ...values);
  } catch (error) {
    if (transaction.error && !(error instanceof Fault)) throw transaction.error;
    if (!transaction.error) transaction.abort();
    throw error;
  }
  const failure = await ended;
  if (failure) throw failure;
  return value;
}

/** @returns {Promise<string>} */
const news = () => new Promise((resolve) => (channel.onmessage = ({ data }) => resolve(String(data))));

/** @param {string} name @param {string} values as JSON @returns {Promise<string>} likewise */
export async function ask(name, values) {
  try {
    return JSON.stringify({ value: await (name === "news" ? news() : name === "close" ? close() : transact(name, JSON.parse(values))) });
  } catch (error) {
    // A phone can cut a sleeping tab off from its database, and only opening it again helps.
    if (!(error instanceof Fault)) close();
    return JSON.stringify({ fault: /** @type {Error} */ (error).name || "Error" });
  }
}
