import type { Character, Suspect } from "../types";

const characters: Record<Suspect, Character> = {
  scarlet: {
    role: "The star",
    introduction: "She sings and acts in the theatres of Tehran, and cannot bear anyone else to be applauded.",
    admissions: [
      (thing) => `Lights on me, please. Yes, I took ${thing}!`,
      (thing) => `And I acted so well! Very well: I took ${thing}.`,
      (thing) => `A chair, I am going to faint… It was I who took ${thing}.`,
    ],
    boast: (thing) => `Darlings, it was my finest part: I took ${thing}.`,
  },
  mustard: {
    role: "The old soldier",
    introduction: "He tells of battles that are in no history book. His heart is far softer than his moustache.",
    admissions: [
      (thing) => `I surrender! I took ${thing}.`,
      (thing) => `A soldier does not lie, or not for long. I took ${thing}.`,
      (thing) => `I beg to report that I took ${thing}.`,
    ],
    boast: (thing) => `This is not flight, but a planned retreat. I took ${thing}.`,
  },
  green: {
    role: "The antique dealer",
    introduction: "He knows the price of everything in the house, and owes money to half the bazaar.",
    admissions: [
      (thing) => `Can we not come to some arrangement? No? Then yes, I took ${thing}.`,
      (thing) => `The worst deal of my life! I took ${thing}.`,
      (thing) => `For you, the truth, at no charge: I took ${thing}.`,
    ],
    boast: (thing) => `Please accept this as a receipt: I took ${thing}.`,
  },
  peacock: {
    role: "The grand lady",
    introduction: "She says that she descends from princes. She knows everyone’s secrets, and nobody knows her age.",
    admissions: [
      (thing) => `A lady does not steal. I merely removed ${thing}.`,
      (thing) => `Lower your voice, the neighbours will hear! Yes, I took ${thing}.`,
      (thing) => `My fan, quickly! I took ${thing}, and I had every reason.`,
    ],
    boast: (thing) => `Naturally nobody dared suspect me. I took ${thing}.`,
  },
  plum: {
    role: "The inventor",
    introduction: "He has made a hundred inventions, of which two nearly work. He is usually looking for his glasses.",
    admissions: [
      (thing) => `Your reasoning is flawless. I took ${thing}.`,
      (thing) => `I? Never! Wait… oh, yes. I did take ${thing}.`,
      (thing) => `It was all for science! I took ${thing}.`,
    ],
    boast: (thing) => `Your calculations were wrong. The answer is that I took ${thing}.`,
  },
  white: {
    role: "The cook",
    introduction: "She has run the house for forty years and knows its every corner. Nobody remembers to thank her.",
    admissions: [
      (thing) => `Oh, my dears, what a weight off my heart. I took ${thing}.`,
      (thing) => `Let me turn down the rice first. There. Yes, I took ${thing}.`,
      (thing) => `So somebody has noticed me at last! I took ${thing}.`,
    ],
    boast: (thing) => `Your dinner is on the stove, and I have gone to my sister’s. I took ${thing}.`,
  },
};

export default characters;
