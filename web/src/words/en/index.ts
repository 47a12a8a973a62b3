import { count, list } from "../grammar";
import opponents from "./opponents";
import pages from "./pages";
import refusals from "./refusals";
import table from "./table";

export default {
  product: "Dorehami",
  otherLanguage: "فارسی",
  portraits: ["Golnar", "Bahram", "Omid", "Firouzeh", "Jamshid", "Sepideh"],
  /** For a bot whose portrait's name a person has. */
  spareNames: ["Mahvash", "Khosrow", "Pouya", "Touran", "Houshang", "Taraneh"],
  /** Between the parts of a label. A raised dot would read as a zero beside Persian digits. */
  comma: ", ",
  loading: "One moment…",
  retry: "Try again",
  home: "Front page",
  pieces: {
    close: "Close",
    again: "Tap again",
    tapAgain: "Tap again to confirm.",
    notNow: "Not now.",
    hinted: (label: string) => `${label}, suggested`,
    myHand: "My hand",
    cards: (cards: number) => count(cards, "card", "cards"),
    bot: "Bot",
    away: "Not connected",
    standIn: "A bot is standing in",
    inTurn: "in turn",
    out: "out",
  },
  front: {
    motto: "Come, sit. The tea is poured.",
    seats: (fewest: string, most: string) => `${fewest} to ${most} players`,
    play: "Play",
    playWithBots: (game: string) => `Play ${game} against bots`,
    learn: "Learn",
    learnGame: (game: string) => `Learn ${game}`,
    together: "With family and friends",
    makeTable: "Make a table",
    code: "Table code",
    enter: "Go in",
    badCode: "A table code is six digits or more. A pasted link works too.",
    yourTables: "Your tables",
    earlierTables: "Your earlier tables",
    pastGames: "Past games",
    allGames: (games: number) => `All ${count(games, "game", "games")}`,
    operator:
      "This browser can now let anyone back into their seat. Type the table's code. When they say “that is me”, you are asked.",
    phases: { lobby: "Waiting to start", playing: "In play", finished: "Between games" },
    forget: (code: string) => `Take table ${code} off this list`,
    guide: "A host's guide",
    keepGames: "Keep the games on this phone for when the internet is cut",
    more: "More",
  },
  person: {
    title: "Who are you?",
    name: "Your name",
    portrait: "Your portrait",
    save: "Save",
  },
  preferences: {
    title: "Preferences",
    language: "Language",
    theme: "Look",
    themes: { auto: "As the phone", light: "Light", dark: "Dark" },
    sound: "Sound and buzz",
    largeCards: "Large cards",
    confirm: "Tap, then confirm",
    confirmNote: "A move takes a second tap, so a slip of the finger does no harm.",
  },
  winners: (names: readonly string[]) => (names.length > 1 ? `${list(names)} win!` : `${list(names)} wins!`),
  ...table,
  ...opponents,
  ...pages,
  refusals,
};
