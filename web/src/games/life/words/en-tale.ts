/** A life as a story. Titles may be anyone's, so none is given an article or a verb that must agree with it. */
import { list } from "../../../words/grammar";
import type { Memories } from "../types";

const sentences = (...parts: (string | false)[]) => parts.filter(Boolean).join(" ");

function working(jobs: readonly string[]): string {
  const [last] = jobs.slice(-1);
  return jobs.length > 1 ? `first as ${list(jobs.slice(0, -1))}, and in the end as ${last}` : `as ${last}`;
}

export default {
  opening: {
    family_first: (name: string) => `For ${name}, family always came first.`,
    career_minded: (name: string) => `${name} was never happier than at work.`,
    luxury_lover: (name: string) => `${name} always dreamed of a splendid home.`,
    thrill_seeker: (name: string) => `${name} could never sit still.`,
  },
  family: ({ loved, pets }: Memories, otherwise: boolean) =>
    loved.length === 0
      ? `With ${list(pets)} about, no day was lonely.`
      : `${otherwise ? `Joy came with ${list(loved)}` : `${list(loved)} warmed the years`}${
          pets.length > 0 ? `; ${list(pets)} never strayed far` : ""
        }.`,
  career: ({ degrees, jobs }: Memories, otherwise: boolean) =>
    sentences(
      degrees.length > 0 && `Long nights of study brought ${list(degrees)}.`,
      jobs.length > 0 && `${otherwise ? "There was bread to earn," : "The working years went by"} ${working(jobs)}.`,
    ),
  house: ({ homes, comforts }: Memories, otherwise: boolean) =>
    homes.length === 0
      ? `Wherever home was, it had ${list(comforts)}.`
      : `${otherwise ? "The lamps were lit in" : "Home was"} ${homes.join(", then ")}${
          comforts.length > 0 ? `, made lovelier by ${list(comforts)}` : ""
        }.`,
  adventure: ({ journeys }: Memories, otherwise: boolean) =>
    `${otherwise ? "The road left its memories" : "There were tales to tell for years"}: ${list(journeys)}.`,
  quiet: "It was a quiet life, and its pages stayed white.",
  ending: (goals: readonly string[], otherwise: boolean): string =>
    goals.length > 0
      ? `And ${goals.length > 1 ? "more than one dream" : "one great dream"} came true: ${list(goals)}.`
      : otherwise
        ? "No great prize came of it, but it was a life."
        : "The great dreams were left for another story.",
  goals: "Goals",
  doubled: (titles: string) => `Counted twice: ${titles}.`,
  tie: "The scores were level, so more goals decided it, and then the longer story.",
};
