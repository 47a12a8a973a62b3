import { count, list } from "../../words/grammar";

export default {
  length: {
    title: "How long does each turn wait?",
    names: { one_day: "A day", three_days: "Three days", for_ever: "For ever" },
    late: "If someone is later than that, a bot plays that one turn for them.",
    neverLate: "No bot plays for anyone unless it is asked to.",
  },
  lobby: {
    one_day: "This game is played over days. Each turn waits a day.",
    three_days: "This game is played over days. Each turn waits three days.",
    for_ever: "This game is played over days. Each turn waits for as long as it takes.",
  },
  today: "today",
  tomorrow: "tomorrow",
  until: (day: string, time: string) => `until ${time} ${day}`,
  onDay: (weekday: string) => `on ${weekday}`,
  noDeadline: "for as long as it takes",
  waitingFor: (names: readonly string[], until: string) => `Waiting for ${list(names)}, ${until}.`,
  turnOf: (names: readonly string[]) => `Waiting for ${list(names)}`,
  yourTurn: "Your turn",
  yourTurnAt: (games: readonly string[]) => `Your turn in ${list(games)}`,
  youHave: (until: string) => `You have ${until}.`,
  noHurry: "No hurry: the table waits for you.",
  mayLeave: "You may go: the table will wait for you.",
  orders: {
    button: "My orders",
    title: "While you're away",
    of: (name: string) => `${name}'s orders`,
    intro: "Your turns wait for you. Small questions are answered as you say here, and nobody else sees how.",
    done: "Done",
  },
  since: {
    title: "While you were away",
    missed: (turns: number) => `Your time ran out, so a bot played ${count(turns, "turn", "turns")} for you.`,
    byOrders: "By your orders",
    goOn: "Go on",
    toMyTurn: "Take my turn",
  },
  nudge: {
    button: (name: string) => `Nudge ${name}`,
    one: "Send a nudge",
    all: "Nudge them",
    title: "A nudge",
    text: (names: readonly string[], game: string, until: string | null) =>
      `${list(names)}, it's your turn in ${game}! ${until ? `The table waits for you ${until}, my time.` : "The table is waiting for you."}`,
    atMyPhone: "The table is on my phone, so come by.",
    copied: "Copied. Paste it into any messenger.",
    copyByHand: "Hold your finger on the message to copy it, and paste it into any messenger.",
  },
};
