// The least that a server can do and not lose a roll: sync the command to a file, and pass it on. No rules or database.
import { fdatasyncSync, openSync, writeSync } from "node:fs";
import { WebSocketServer } from "ws";

const [port, path] = process.argv.slice(2);
const PAGE = 4096;
const PAGES = 1000;
const file = openSync(path, "w");
writeSync(file, Buffer.alloc(PAGE * PAGES)); // in advance, since syncing a file that grows is slower
fdatasyncSync(file);
const tables = {};
let count = 0;

new WebSocketServer({ host: "127.0.0.1", port: Number(port) }).on("connection", (socket, { url }) => {
  (tables[url] ??= []).push(socket);
  socket.on("message", (command) => {
    writeSync(file, command, 0, command.length, PAGE * (count++ % PAGES));
    fdatasyncSync(file);
    for (const seat of tables[url]) seat.send(command, { binary: false });
  });
});
