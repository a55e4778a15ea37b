// What each method of store/protocol.py does in IndexedDB. Any of these may await only its own transaction's requests.
/**
 * @typedef {Record<"tables" | "commits" | "pictures" | "records" | "presence" | "hostKeys", IDBObjectStore> & {changed(table: string): void}} Db
 * @typedef {[table: string, seq: number, seat: string, key: string, at: number, format: number, body: string]} Row
 * @typedef {{table: string, seq: number, seat: string, key: string, at: number, format: number, body: string}} Commit
 * @typedef {[picture: [id: string, kind: string, base64: string], size: number]} Sized
 * @typedef {{id: string, title: string, game: string, label: string, labelled: number, deleted: number | null, pictures: Record<string, number>}} Table
 */

/** A refusal of our own, and no fault of the browser's. */
export class Fault extends Error {
  /** @param {string} name */
  constructor(name) {
    super(name);
    this.name = name;
  }
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** The keys of a table's own things. An array sorts after every number and string. @param {string} table @param {number} [after] */
const within = (table, after) => IDBKeyRange.bound(after === undefined ? [table] : [table, after], [table, []], true);

/** @param {Row} row @returns {Commit} */
const commitOf = ([table, seq, seat, key, at, format, body]) => ({ table, seq, seat, key, at, format, body });
/** @param {Commit} commit @returns {Row} */
const rowOf = ({ table, seq, seat, key, at, format, body }) => [table, seq, seat, key, at, format, body];

/** @param {Db} db @param {string} id @returns {Promise<Table | undefined>} */
const find = (db, id) => result(db.tables.get(id));
/** @param {Db} db @param {string} id */
const inPlay = async (db, id) => (await find(db, id))?.deleted === null;

/** @param {Db} db @param {string} id */
async function toWrite(db, id) {
  const table = await find(db, id);
  if (table?.deleted !== null) throw new Fault("Deleted");
  db.changed(id);
  return table;
}

/** @param {Db} db @param {string} id @returns {Promise<{seq: number, at: number}>} */
const latest = async (db, id) => (await result(db.commits.openCursor(within(id), "prev")))?.value ?? { seq: 0, at: 0 };

/** @param {Db} db @param {Row} row */
const add = (db, row) =>
  result(db.commits.add(commitOf(row))).catch((error) => Promise.reject(error.name === "ConstraintError" ? new Fault("Behind") : error));

/** @param {Db} db @param {Row} row @param {Row} after */
async function append(db, row, after) {
  const [added, expected] = [commitOf(row), commitOf(after)];
  const table = await toWrite(db, added.table);
  /** @type {Commit | undefined} */
  const before = await result(db.commits.get([added.table, added.seq - 1]));
  if (before?.seq !== expected.seq || before.key !== expected.key || before.at !== expected.at) throw new Fault("Behind");
  await add(db, row);
  return table;
}

/** @param {Db} db @param {Table} table @param {Sized} sized */
function addPicture(db, table, [picture, size]) {
  db.pictures.put(picture, [table.id, picture[0]]);
  table.pictures[picture[0]] = size;
}

/** @param {Db} db @param {string} id @param {number | null} deleted */
async function markDeleted(db, id, deleted) {
  const table = await find(db, id);
  if (!table || (table.deleted === null) === (deleted === null)) return false;
  db.tables.put({ ...table, deleted });
  db.changed(id);
  return true;
}

export const WRITES = {
  /** @param {Db} db @param {string[]} listing @param {Row[]} rows @param {Sized[]} pictures */
  create(db, [id, title, game], rows, pictures) {
    const table = { id, title, game, label: "", labelled: 0, deleted: null, pictures: {} };
    for (const picture of pictures) addPicture(db, table, picture);
    db.tables.add(table);
    for (const row of rows) db.commits.add(commitOf(row));
  },

  append: async (/** @type {Db} */ db, /** @type {Row} */ row, /** @type {Row} */ after) => void (await append(db, row, after)),

  /** @param {Db} db @param {Row} row @param {Row} after @param {Sized} picture @param {string[]} keep */
  async appendWithPicture(db, row, after, picture, keep) {
    const table = await append(db, row, after);
    for (const id of Object.keys(table.pictures).filter((each) => !keep.includes(each))) {
      db.pictures.delete([table.id, id]);
      delete table.pictures[id];
    }
    addPicture(db, table, picture);
    db.tables.put(table);
  },

  /** @param {Db} db @param {Row[]} rows @param {Row} added */
  async mend(db, rows, added) {
    await toWrite(db, added[0]);
    await add(db, added);
    for (const row of rows) db.commits.put(commitOf(row));
  },

  /** @param {Db} db @param {string} id @param {number} labelled @param {string} title @param {string} label */
  async putLabel(db, id, labelled, title, label) {
    const table = await find(db, id);
    if (table && labelled >= table.labelled) db.tables.put({ ...table, labelled, title, label });
  },

  putInBin: markDeleted,
  takeBack: (/** @type {Db} */ db, /** @type {string} */ id) => markDeleted(db, id, null),

  /** @param {Db} db @param {string} id @param {number} until */
  async purge(db, id, until) {
    if (((await find(db, id))?.deleted ?? Infinity) > until) return false;
    db.tables.delete(id);
    for (const store of [db.commits, db.pictures, db.presence]) store.delete(within(id));
    for (const key of await result(db.records.index("table").getAllKeys(id))) db.records.delete(key);
    return true;
  },

  /** @param {Db} db @param {string} process @param {Record<string, string[]>} seated @param {number} seconds */
  async announce(db, process, seated, seconds) {
    const now = Date.now();
    for (const each of await result(db.presence.getAll())) if (each.until < now) db.presence.delete([each.table, each.process]);
    for (const [table, seats] of Object.entries(seated)) db.presence.put({ table, process, seats, until: now + seconds * 1000 });
  },

  /** @param {Db} db @param {string[]} record */
  async putRecord(db, [key, table, value]) {
    await toWrite(db, table);
    db.records.put({ key, table, value });
  },

  /** @param {Db} db @param {string} key */
  async deleteRecord(db, key) {
    const there = await result(db.records.count(key));
    db.records.delete(key);
    return there > 0;
  },

  /** @param {Db} db @param {string} digest @param {number} keep */
  async addHostKey(db, digest, keep) {
    db.hostKeys.delete(IDBKeyRange.upperBound(Number(await result(db.hostKeys.add(digest))) - keep));
  },

  /** @param {Db} db */
  check(db) {
    db.pictures.put("", "check");
    db.pictures.delete("check");
  },
};

export const READS = {
  picture: (/** @type {Db} */ db, /** @type {string} */ table, /** @type {string} */ id) => result(db.pictures.getAll([table, id])),
  pictureSizes: async (/** @type {Db} */ db, /** @type {string} */ id) => (await find(db, id))?.pictures ?? {},
  hostKeys: (/** @type {Db} */ db) => result(db.hostKeys.getAll()),

  /** @param {Db} db @param {string} id @param {number} after @param {number} limit */
  async read(db, id, after, limit) {
    return limit > 0 && (await inPlay(db, id)) ? (await result(db.commits.getAll(within(id, after), limit))).map(rowOf) : [];
  },

  /** @param {Db} db @param {string[] | null} among */
  async listings(db, among) {
    /** @type {Table[]} */
    const tables = await result(db.tables.getAll());
    return Promise.all(tables.filter(({ id }) => among?.includes(id) ?? true).map(async ({ id, title, game, label, deleted }) => {
      const { seq, at } = await latest(db, id);
      return [id, title, game, at, seq, label, deleted];
    }));
  },

  /** @param {Db} db @param {string[]} ids @param {string} process */
  async heads(db, ids, process) {
    const heads = [];
    for (const id of ids) {
      if (!(await inPlay(db, id))) continue;
      const { seq, at } = await latest(db, id);
      const others = (await result(db.presence.getAll(within(id)))).filter((each) => each.process !== process && each.until > Date.now());
      heads.push([id, [seq, at, others.flatMap(({ seats }) => seats)]]);
    }
    return Object.fromEntries(heads);
  },

  /** @param {Db} db @param {string} prefix */
  async records(db, prefix) {
    const found = [];
    for (const { key, table, value } of await result(db.records.getAll(IDBKeyRange.lowerBound(prefix)))) {
      if (key.startsWith(prefix) && (await inPlay(db, table))) found.push([key, table, value]);
    }
    return found;
  },

  /** @param {Db} db */
  async size(db) {
    /** @type {[Table[], Commit[]]} */
    const [tables, commits] = await Promise.all([result(db.tables.getAll()), result(db.commits.getAll())]);
    const sizes = [...tables.flatMap(({ pictures }) => Object.values(pictures)), ...commits.map((commit) => JSON.stringify(commit).length)];
    return sizes.reduce((sum, size) => sum + size, 0);
  },
};
