// Five bare WebSockets for a table of each server. All get the same thin client, which parses every message.
import { once } from "node:events";
import WebSocket from "ws";

const command = (count) => JSON.stringify({ key: `${count}`, text: "roll Do Anything vs 2d6" });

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

function follow(view, edits) {
  for (const [path, value, replacing] of edits) {
    const within = path.slice(0, -1).reduce((outer, step) => outer[step], view);
    if (replacing == null) within[path.at(-1)] = value;
    else within.splice(path.at(-1), replacing, ...value);
  }
}

/** A GM and four players. `heard` is called once by each client for each roll. */
async function seatParty(port, heard) {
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
    socket.view = JSON.parse(await socket.next());
    socket.handle = (text) => {
      const message = JSON.parse(text);
      if (message.error) throw new Error(text);
      if (message.type !== "update") return;
      socket.updated?.(message);
      if (message.log[0]?.kind === "shoes.rolled") heard();
    };
    sockets.push(socket);
  }
  return sockets;
}

/** The players take turns to roll, by a line that names the opposition. */
export async function sixes(port, _number, heard) {
  const [, ...players] = await seatParty(port, heard);
  return (count) => players[count % 4].send(command(count));
}

/** As on the page, where a roll is two moves: a player declares it, and the GM taps a difficulty. */
export async function tapped(port, _number, heard) {
  const [gm, ...players] = await seatParty(port, heard);
  const tap = (socket, key, offer, answers) => socket.send(JSON.stringify({ key, offer: offer.id, answers }));
  gm.updated = ({ edits = [] }) => {
    follow(gm.view, edits);
    const offer = gm.view.offers.find(({ verb }) => verb === "oppose");
    if (offer) tap(gm, offer.id, offer, { against: "average" });
  };
  const rolls = players.map(({ view }) => view.offers.find(({ group }) => group === "play"));
  return (count) => tap(players[count % 4], `${count}`, rolls[count % 4], { action: "kick the door down" });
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

export async function relay(port, number, heard) {
  const sockets = [];
  while (sockets.length < 5) sockets.push(await open(`ws://127.0.0.1:${port}/${number}`));
  for (const socket of sockets) socket.handle = (text) => JSON.parse(text) && heard();
  return (count) => sockets[1 + (count % 4)].send(command(count));
}
