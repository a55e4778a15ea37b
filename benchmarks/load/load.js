// node load.js TABLES ROLLS ROLLS_A_SECOND KIND:PORT:PID... Prints its findings as JSON, one for each server.
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import * as clients from "./clients.js";

const [tableCount, rolls, pace] = process.argv.slice(2, 5).map(Number);
const WARM_UP = 3000;
const TURNS = 10; // a machine's speed drifts, so the servers take short turns

async function seat(kind, port, number) {
  let count = 0;
  let unheard = 0;
  let done = () => {};
  const send = await clients[kind](port, number, () => --unheard || done());
  return () =>
    new Promise((resolve) => {
      [unheard, done] = [5, resolve];
      send(count++);
    });
}

async function setUp(address) {
  const [kind, port, pid] = address.split(":");
  const tables = [];
  while (tables.length < tableCount) {
    tables.push(...(await Promise.all(Array.from({ length: 10 }, (_, more) => seat(kind, port, tables.length + more)))));
  }
  await flatOut(tables, WARM_UP);
  return { pid, tables, seconds: 0, delays: [] };
}

async function flatOut(tables, total) {
  let left = total;
  await Promise.all(tables.map(async (roll) => { while (left-- > 0) await roll(); }));
}

/** A roll that has to wait for its table's last one is timed from when it was due. */
async function paced({ tables, delays }, total) {
  const latest = tables.map(() => Promise.resolve());
  const start = performance.now();
  for (let count = 0; count < total; count++) {
    await sleep(Math.max(0, start + (count * 1000) / pace - performance.now()));
    const [at, due] = [count % tables.length, performance.now()];
    latest[at] = latest[at].then(tables[at]).then(() => delays.push(performance.now() - due));
  }
  await Promise.all(latest);
}

function findings({ pid, seconds, delays }) {
  delays.sort((a, b) => a - b);
  const megabytes = Number(execFileSync("ps", ["-o", "rss=", "-p", pid])) / 1024;
  return { rate: rolls / seconds, p50: delays[Math.floor(rolls * 0.5)], p99: delays[Math.floor(rolls * 0.99)], megabytes };
}

setTimeout(() => { throw new Error("The run took too long."); }, 300_000);
const servers = [];
for (const address of process.argv.slice(5)) servers.push(await setUp(address));
for (let turn = 0; turn < TURNS; turn++) {
  for (const server of servers) {
    const start = performance.now();
    await (pace ? paced(server, rolls / TURNS) : flatOut(server.tables, rolls / TURNS));
    server.seconds += (performance.now() - start) / 1000;
  }
}
console.log(JSON.stringify(servers.map(findings)));
process.exit(0);
