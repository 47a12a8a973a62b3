export default {
  show: {
    title: "If you hold both cards, which is shown?",
    shownBefore: "One I've shown before",
    suspect: "The suspect",
    weapon: "The weapon",
    room: "The room",
  },
  join: {
    title: "If someone accuses, do you join in?",
    note: "If you join, the table waits for you to name the three cards.",
    whenSure: "Only if I know the answer",
    always: "Always",
    never: "Never",
  },
  did: {
    showed: (card: string) => `You showed ${card}.`,
    joined: "You joined the accusation.",
    declined: "You stayed out of the accusation.",
  },
};
