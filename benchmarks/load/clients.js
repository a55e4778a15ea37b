// Five bare WebSockets for a table of either server. Both get the same thin client, which parses every message.
import { once } from "node:events";
import WebSocket from "ws";

async function open(url) {
  const socket = new WebSocket(url, { perMessageDeflate: false });
  const queue = [];
  let waiting = null;
  socket.handle = (text) => (waiting ? (waiting(text), (waiting = null)) : queue.push(text));
  socket.next = () => (queue.length ? queue.shift() : new Promise((resolve) => (waiting = resolve)));
  socket.on("close", (code) => { throw new Error(`A socket was closed, with code ${code}.`); });
  socket.on("message", (data) => socket.handle(data.toString()));
  await once(socket, "open");
  return socket;
}

async function post(url, body, token) {
  const headers = { "Content-Type": "application/json", Authorization: `Bearer ${token}` };
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** A GM and four players, who take turns to roll. `heard` is called once by each client for each roll. */
export async function sixes(port, _number, heard) {
  const api = `http://127.0.0.1:${port}/api/tables`;
  const { id, token, invite } = await post(api, { game: "shoes" });
  const tokens = [token];
  for (const name of ["Ann", "Bo", "Cy", "Dee"]) {
    tokens.push((await post(`${api}/${id}/seats`, { invite, name })).token);
    await post(`${api}/${id}/commands`, { key: "join", text: `join ${name}` }, tokens.at(-1));
  }
  const sockets = [];
  for (const token of tokens) {
    const socket = await open(`ws://127.0.0.1:${port}/api/tables/${id}/live`);
    socket.send(JSON.stringify({ token }));
    await socket.next();
    socket.handle = (text) => {
      const message = JSON.parse(text);
      if (message.error) throw new Error(text);
      if (message.type === "update" && message.log.length) heard();
    };
    sockets.push(socket);
  }
  return (count) => sockets[1 + (count % 4)].send(JSON.stringify({ key: `${count}`, text: "roll Do Anything vs 2d6" }));
}

/** It speaks Socket.IO's framing directly, which spares the peer the cost of its client library. */
export async function peer(port, number, heard) {
  const match = `match-${number}`;
  const emit = (socket, ...event) => socket.send(`42/dice,${JSON.stringify(event)}`);
  const sockets = [];
  for (const player of "01234") {
    const socket = await open(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`);
    await socket.next();
    socket.send("40/dice,");
    await socket.next();
    emit(socket, "sync", match, player, null, 5);
    while (!(await socket.next()).startsWith('42/dice,["sync"'));
    socket.handle = (text) => {
      if (text === "2") socket.send("3");
      else if (JSON.parse(text.slice("42/dice,".length))[0] === "update") heard();
    };
    sockets.push(socket);
  }
  return (count) => {
    const playerID = `${1 + (count % 4)}`;
    emit(sockets[playerID], "update", { type: "MAKE_MOVE", payload: { type: "roll", args: [], playerID } }, count, match, playerID);
  };
}
