// boardgame.io at its best: in memory, undo off, and only the last roll in its state.
const { ActivePlayers } = require("boardgame.io/core");
const { Server, Origins } = require("boardgame.io/server");

const dice = {
  name: "dice",
  disableUndo: true,
  setup: () => ({ last: null }),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    roll: ({ G, random, playerID }) => {
      G.last = { by: playerID, mine: random.D6(1), against: random.D6(2) };
    },
  },
};

const server = Server({ games: [dice], origins: [Origins.LOCALHOST] });
// Its own run() would listen on every address.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
server.run(Number(process.argv[2]));
