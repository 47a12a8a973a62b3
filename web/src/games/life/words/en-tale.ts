/** A life as a story, joined from deeds. `wording` picks among ways to begin, and is null where no lead is needed. */
import { list } from "../../../words/grammar";
import type { Memories, Setback } from "../types";
import { oneOf, sentences } from "./phrases";

type Wording = number | null;

/** One thing after another. */
function inTurn([first, second, third]: readonly string[]): string {
  if (third) return `${first}, then ${second}, and in the end ${third}`;
  return second ? `${first}, and years later ${second}` : `${first}`;
}

const they = (lead: string, deeds: string) => (lead ? `${lead} they ${deeds}.` : `They ${deeds}.`);

function setback({ lost, twist, overcome }: Setback, index: number): string {
  const once = ["Once", "Another time", "Later"][index] as string;
  return lost ? they(once, `${lost}, but ${twist}`) : `${once} ${twist}${overcome ? ", but they began again" : ""}.`;
}

export default {
  opening: {
    family_first: (name: string, wording: number) =>
      oneOf(wording, `For ${name}, family always came first.`, `${name} loved nothing so much as a full house.`),
    career_minded: (name: string, wording: number) =>
      oneOf(wording, `${name} was never happier than at work.`, `${name} could not bear an idle day.`),
    luxury_lover: (name: string, wording: number) =>
      oneOf(wording, `${name} always dreamed of a splendid home.`, `${name} had a taste for fine things.`),
    thrill_seeker: (name: string, wording: number) =>
      oneOf(wording, `${name} could never sit still.`, `${name} was born for adventure.`),
  },
  family: ({ loved, pets }: Memories, wording: Wording) =>
    sentences(
      loved.length > 0 && they(oneOf(wording, "There were sweet days:", "Nor was life lonely:"), list(loved)),
      pets.length > 0 && they(oneOf(wording ?? 0, "Being fond of animals,", "For company"), list(pets)),
    ),
  career: ({ degrees, jobs }: Memories, wording: Wording) =>
    sentences(
      degrees.length > 0 && they(oneOf(wording ?? 0, "While young", "After long nights of study"), list(degrees)),
      jobs.length > 0 && they(oneOf(wording, "To earn their bread", "Rolling up their sleeves,"), inTurn(jobs)),
    ),
  house: ({ homes, comforts }: Memories, wording: Wording) =>
    sentences(
      homes.length > 0 && they(oneOf(wording, "When there was money enough", "In time"), inTurn(homes)),
      comforts.length > 0 && they(homes.length > 0 ? "Then" : "Wherever home was,", list(comforts)),
    ),
  adventure: ({ journeys }: Memories, wording: Wording) =>
    they(oneOf(wording, "When the chance came", "For the joy of it", "Along the way"), list(journeys)),
  otherPlans: "But life had other plans.",
  quiet: "It was a quiet life, and its pages stayed white.",
  setbacks: (setbacks: readonly Setback[], wasInsured: boolean, wording: number) =>
    sentences(
      setbacks.length > 0 && oneOf(wording, "Not everything went well.", "There were hard days too."),
      ...setbacks.map(setback),
      wasInsured && "One disaster only just missed them, thanks to Insurance.",
    ),
  ending: (triumphs: readonly string[], wording: number): string =>
    triumphs.length > 0
      ? they(`In the end ${triumphs.length > 1 ? "their dreams" : "a dream"} came true:`, list(triumphs))
      : oneOf(
          wording,
          "No great prize came of it, but it was a life.",
          "The great dreams were left for another story.",
        ),
  goals: "Goals",
  doubled: (titles: string) => `Counted twice: ${titles}.`,
  tie: "The scores were level, so more goals decided it, and then the longer story.",
  picture: {
    make: "Keep as a picture",
    title: (name: string) => `The life of ${name}`,
    drawing: "Drawing the picture…",
    failed: "The picture could not be made. Please try again.",
    share: "Share",
    unshared: "It could not be shared. Save the picture, and send it from your gallery.",
    save: "Save",
    signature: "Dorehami · Zendegi",
  },
};
