// A small shedding game for four: play a card one above or below the top one, or draw. An empty hand ends
// a round. As in Moth, a game has four rounds, so that neither side sets up more games than the other.
const { INVALID_MOVE } = require("boardgame.io/core");

const fits = (card, top) => [1, 4].includes((card - top + 5) % 5);

function deal(random, round) {
  const deck = random.Shuffle(Array.from({ length: 70 }, (_, place) => (place % 5) + 1));
  return { round, hands: [0, 1, 2, 3].map(() => deck.splice(0, 8)), pile: [deck.pop()], deck };
}

const shed = {
  name: "shed",
  minPlayers: 4,
  maxPlayers: 4,
  // Undo keeps a copy of the state for each move. Dorehami has none, so its peer does not pay for one.
  disableUndo: true,
  setup: ({ random }) => deal(random, 1),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    play: ({ G, playerID, random }, card) => {
      const hand = G.hands[playerID];
      if (!hand.includes(card) || !fits(card, G.pile.at(-1))) return INVALID_MOVE;
      G.pile.push(...hand.splice(hand.indexOf(card), 1));
      if (!hand.length) Object.assign(G, deal(random, G.round + 1));
    },
    draw: ({ G, playerID, random }) => {
      if (!G.deck.length) G.deck = random.Shuffle(G.pile.splice(0, G.pile.length - 1));
      G.hands[playerID].push(...G.deck.splice(-1));
    },
  },
  endIf: ({ G }) => G.round > 4,
  playerView: ({ G, playerID }) => ({
    hand: G.hands[playerID] ?? [],
    sizes: G.hands.map((hand) => hand.length),
    top: G.pile.at(-1),
    deck: G.deck.length,
  }),
};

module.exports = { fits, shed };
