import { language } from "../../words/language";

/** Too few to be worth a catalogue's download, and of no use to the front page. */
const WORDS = {
  en: { inTurn: "Now playing", soundOn: "Turn sound on", cheer: "A round of applause!" },
  fa: { inTurn: "نوبتِ", soundOn: "صدا را باز کن", cheer: "یک کف مرتب!" },
};

export const showWords = () => WORDS[language.value];
