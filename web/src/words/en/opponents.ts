import { count } from "../grammar";

export default {
  opponents: {
    these: (bots: number, level: string) => count(bots, `${level.toLowerCase()} bot`, `${level.toLowerCase()} bots`),
    howMany: "How many bots",
    offer: (wins: number, level: string) => `That's ${count(wins, "win", "wins")}! Try ${level.toLowerCase()} bots?`,
    accept: "Yes, deal",
    decline: "Not now",
  },
  calm: { title: "Calm table", note: "Slower bots, no turn clock, and quick hands don't count." },
};
