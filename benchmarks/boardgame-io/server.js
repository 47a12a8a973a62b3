// boardgame.io with its in-memory store, on loopback. It collects its garbage at each line of input, and ends with it.
const readline = require("node:readline");
const { Server } = require("boardgame.io/server");
const { shed } = require("./game");

Server({ games: [shed], origins: false })
  .run({ port: { port: 0, host: "127.0.0.1" } })
  .then(({ appServer }) => console.log(JSON.stringify({ port: appServer.address().port })));

readline
  .createInterface({ input: process.stdin })
  .on("line", () => {
    for (let round = 0; round < 3; round++) globalThis.gc();
    console.log("{}");
  })
  .on("close", () => process.exit());
