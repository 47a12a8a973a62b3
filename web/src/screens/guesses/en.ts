import { count } from "../../words/grammar";

const points = (stake: number) => count(stake, "point", "points");

export default {
  whoWillWin: "Who will win?",
  guess: "Guess",
  change: "Change",
  goOn: "Go on",
  how: "Nobody sees your guess until the end. The sooner you guess, the more points it can earn.",
  changing: "You may change your mind, but a later guess may earn fewer points.",
  yours: (name: string, stake: number) => `Your guess: ${name} (${points(stake)} if right)`,
  title: "The watchers' guesses",
  said: (who: string, name: string) => `${who} said ${name}`,
  earned: (stake: number) => `Right! ${points(stake)}`,
  missed: "Missed",
};
