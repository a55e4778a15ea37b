// node load.js sixes|peer PORT PID TABLES ROLLS [ROLLS_A_SECOND]. Prints its findings as JSON.
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import * as clients from "./clients.js";

const [kind, ...numbers] = process.argv.slice(2);
const [port, pid, tableCount, rolls, pace] = numbers.map(Number);
const WARM_UP = 3000;

async function seat(number) {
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

async function flatOut(tables, total) {
  let left = total;
  const start = performance.now();
  await Promise.all(tables.map(async (roll) => { while (left-- > 0) await roll(); }));
  return total / ((performance.now() - start) / 1000);
}

/** A roll that has to wait for its table's last one is timed from when it was due. */
async function paced(tables) {
  const delays = [];
  const latest = tables.map(() => Promise.resolve());
  const start = performance.now();
  for (let count = 0; count < rolls; count++) {
    await sleep(Math.max(0, start + (count * 1000) / pace - performance.now()));
    const [at, due] = [count % tables.length, performance.now()];
    latest[at] = latest[at].then(tables[at]).then(() => delays.push(performance.now() - due));
  }
  await Promise.all(latest);
  delays.sort((a, b) => a - b);
  return { p50: delays[Math.floor(rolls * 0.5)], p99: delays[Math.floor(rolls * 0.99)] };
}

setTimeout(() => { throw new Error("The run took too long."); }, 180_000);
const tables = [];
while (tables.length < tableCount) {
  tables.push(...(await Promise.all(Array.from({ length: 10 }, (_, more) => seat(tables.length + more)))));
}
await flatOut(tables, WARM_UP);
const found = pace ? await paced(tables) : { rate: await flatOut(tables, rolls) };
const megabytes = Number(execFileSync("ps", ["-o", "rss=", "-p", `${pid}`])) / 1024;
console.log(JSON.stringify({ ...found, megabytes }));
process.exit(0);
