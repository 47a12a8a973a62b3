import { count, list, number } from "../../words/grammar";

const games = (played: number) => count(played, "game", "games");
const wins = (won: number) => count(won, "win", "wins");

export default {
  seasons: ["Spring", "Summer", "Autumn", "Winter"],
  allTime: "All time",
  season: "Season",
  earlier: "The season before",
  later: "The season after",
  game: "Game",
  allGames: "All",
  hasLeft: "has left",
  someone: "Someone",
  empty: {
    title: "The first page is still blank",
    text: "Play one game together. Its winner goes on the podium, and every game after it is kept here too.",
  },
  standings: {
    title: "The podium",
    place: (place: number) => `Place ${number(place)}`,
    tally: (won: number, played: number) => `${wins(won)} in ${games(played)}`,
    wins,
    rating: (rating: number) => `Rating ${number(rating)}`,
    explained:
      "A rating starts at 100. It rises when you finish ahead of a relative, and falls when you finish behind. Beating a strong player counts for more.",
    tapAFace: "Tap a face to see who beats whom.",
    nobody: "Nobody has stood here yet. Who will be first?",
    everyone: (people: number) => `See all ${number(people)}`,
    guessers: "Best at guessing",
    guessPoints: (points: number) => count(points, "point", "points"),
  },
  rivals: {
    title: "Who beats whom",
    unrated: "A rating comes with the first game against a relative.",
    lastGame: (change: number) => `${change > 0 ? "Up" : "Down"} ${number(Math.abs(change))} after the last game`,
    guessed: (points: number) => `${count(points, "point", "points")} from guessing while watching`,
    leads: (name: string, played: number) => `${name} leads, after ${games(played)}`,
    level: (played: number) => `Level, after ${games(played)}`,
    counted: "Each number is how often they finished ahead of the other.",
    none: "No game against a relative has counted here yet.",
    lives: (name: string) => `${name} in the album`,
  },
  records: {
    title: "Records",
    streak: "Unbeatable",
    inARow: (won: number) => `${wins(won)} in a row`,
  },
  album: {
    title: "The album of lives",
    count: (lives: number) => `${count(lives, "life", "lives")} to leaf through`,
    empty: "Each life that one of you lives in a game gets a page here.",
    everyone: "Everyone",
    whose: "Whose lives",
    more: "More lives",
    won: "won",
    stoodIn: "A bot lived most of it",
    previous: "Newer",
    next: "Older",
    review: "See the game",
  },
  games: {
    title: (played: number) => `Our games (${number(played)})`,
    won: (names: readonly string[]) => `${list(names)} won`,
    noWinner: "Nobody won",
    givenUp: "Given up",
    lostBy: (names: readonly string[]) => `It counts as a loss for ${list(names)}.`,
    stoodIn: (names: readonly string[]) => `A bot played most of it for ${list(names)}.`,
    none: "No game here yet.",
    more: "Earlier games",
  },
};
