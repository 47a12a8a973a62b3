// The same crowd as `dorehami load`: four sockets a table, one move at a time, timed until it is on every screen.
// It sends what boardgame.io's client sends, without running the game again in each player, so that it can keep
// the server as busy as our own crowd does. Each line of input is a command, and is answered by a line of JSON.
const readline = require("node:readline");
const { setTimeout: sleep } = require("node:timers/promises");
const { io } = require("socket.io-client");
const { fits } = require("./game");

const server = `http://127.0.0.1:${Number(process.argv[2])}`;
const SEATS = ["0", "1", "2", "3"];
const parties = [];

async function post(path, body) {
  const options = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  return (await fetch(`${server}/games/shed/${path}`, options)).json();
}

class Party {
  states = [];
  sockets = SEATS.map((seat) => {
    const socket = io(`${server}/shed`, { transports: ["websocket"], forceNew: true, perMessageDeflate: false });
    socket.on("sync", (_, { state }) => this.hear(seat, state));
    socket.on("update", (_, state) => this.hear(seat, state));
    return socket;
  });

  hear(seat, state) {
    this.states[seat] = state;
    if (--this.behind === 0) this.arrived();
  }

  everyScreen(send) {
    this.behind = SEATS.length;
    send();
    return new Promise((resolve) => {
      this.arrived = resolve;
    });
  }

  // A boardgame.io match is one game. Its creation is not counted as moves, and neither is our `start`.
  async deal() {
    this.match = (await post("create", { numPlayers: 4 })).matchID;
    this.keys = [];
    for (const playerID of SEATS) {
      this.keys.push((await post(`${this.match}/join`, { playerID, playerName: playerID })).playerCredentials);
    }
    await this.everyScreen(() => {
      for (const seat of SEATS) this.sockets[seat].emit("sync", this.match, seat, this.keys[seat], 4);
    });
  }

  move() {
    const seat = this.states[0].ctx.currentPlayer;
    const { G, _stateID } = this.states[seat];
    const card = G.hand.find((held) => fits(held, G.top));
    const payload = { type: card ? "play" : "draw", args: card ? [card] : [], playerID: seat, credentials: this.keys[seat] };
    return this.everyScreen(() =>
      this.sockets[seat].emit("update", { type: "MAKE_MOVE", payload }, _stateID, this.match, seat),
    );
  }

  async play(end, interval, latencies) {
    for (let due = performance.now() + Math.random() * interval; due < end; ) {
      if (due > performance.now()) await sleep(due - performance.now());
      if (this.states[0].ctx.gameover) await this.deal();
      const began = performance.now();
      await this.move();
      latencies.push((performance.now() - began) / 1000);
      due = Math.max(due + interval * (0.5 + Math.random()), performance.now());
    }
  }
}

const commands = {
  async seat(tables) {
    for (let count = 0; count < tables; count++) {
      parties.push(new Party());
      await parties.at(-1).deal();
    }
  },
  async play(seconds, interval) {
    const [latencies, end] = [[], performance.now() + 1000 * seconds];
    await Promise.all(parties.map((party) => party.play(end, 1000 * interval, latencies)));
    return latencies;
  },
};

(async () => {
  for await (const line of readline.createInterface({ input: process.stdin })) {
    const [name, ...given] = JSON.parse(line);
    console.log(JSON.stringify({ answer: await commands[name](...given) }));
  }
  process.exit();
})();
