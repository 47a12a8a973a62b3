/** The faces' names, by number. They are in no catalogue, since the front page loads the shell's and shows no face. */
import { type Language, language } from "./language";

/** The second is for when someone else has the first. */
type Names = readonly [usual: string, spare: string];

const NAMES: readonly Record<Language, Names>[] = [
  { en: ["Golnar", "Mahvash"], fa: ["گلنار", "مهوش"] },
  { en: ["Bahram", "Khosrow"], fa: ["بهرام", "خسرو"] },
  { en: ["Omid", "Pouya"], fa: ["امید", "پویا"] },
  { en: ["Firouzeh", "Touran"], fa: ["فیروزه", "توران"] },
  { en: ["Jamshid", "Houshang"], fa: ["جمشید", "هوشنگ"] },
  { en: ["Sepideh", "Taraneh"], fa: ["سپیده", "ترانه"] },
  { en: ["Hasti", "Baran"], fa: ["هستی", "باران"] },
  { en: ["Arad", "Mani"], fa: ["آراد", "مانی"] },
  { en: ["Maryam", "Narges"], fa: ["مریم", "نرگس"] },
  { en: ["Kian", "Arman"], fa: ["کیان", "آرمان"] },
  { en: ["Parvin", "Homa"], fa: ["پروین", "هما"] },
  { en: ["Rostam", "Heydar"], fa: ["رستم", "حیدر"] },
  { en: ["Dariush", "Farhad"], fa: ["داریوش", "فرهاد"] },
  { en: ["Yasaman", "Ghazal"], fa: ["یاسمن", "غزل"] },
  { en: ["Radin", "Taha"], fa: ["رادین", "طاها"] },
  { en: ["Kokab", "Khavar"], fa: ["کوکب", "خاور"] },
  { en: ["Shirin", "Mitra"], fa: ["شیرین", "میترا"] },
  { en: ["Reyhaneh", "Hananeh"], fa: ["ریحانه", "حنانه"] },
  { en: ["Sohrab", "Bardia"], fa: ["سهراب", "بردیا"] },
  { en: ["Mahin", "Soudabeh"], fa: ["مهین", "سودابه"] },
  { en: ["Manouchehr", "Nosrat"], fa: ["منوچهر", "نصرت"] },
  { en: ["Ava", "Nazanin"], fa: ["آوا", "نازنین"] },
  { en: ["Babak", "Siamak"], fa: ["بابک", "سیامک"] },
  { en: ["Navid", "Peyman"], fa: ["نوید", "پیمان"] },
  { en: ["Rojin", "Maral"], fa: ["روژین", "مارال"] },
  { en: ["Nikan", "Shayan"], fa: ["نیکان", "شایان"] },
  { en: ["Niloufar", "Setareh"], fa: ["نیلوفر", "ستاره"] },
  { en: ["Reza", "Mehrdad"], fa: ["رضا", "مهرداد"] },
  { en: ["Leila", "Samira"], fa: ["لیلا", "سمیرا"] },
  { en: ["Iraj", "Bijan"], fa: ["ایرج", "بیژن"] },
];

export const namesOfFace = (portrait: number): Names =>
  (NAMES[portrait % NAMES.length] as Record<Language, Names>)[language.value];
