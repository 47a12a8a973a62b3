export default {
  insure: {
    title: "When is your Insurance used?",
    forMyStory: "When my story is at stake",
    always: "Against any event",
    never: "Never",
  },
  discard: {
    title: "If you must discard, what goes first?",
    note: "Insurance is always kept till last.",
    leastUseful: "What no goal needs",
    fewestPoints: "The fewest points",
    events: "Events",
  },
  did: {
    insured: "You offered your Insurance.",
    discarded: (cards: string) => `You discarded ${cards}.`,
    claimed: (goal: string) => `You took the goal ${goal}.`,
  },
};
