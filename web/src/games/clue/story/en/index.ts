import type { Crime } from "../../../../generated/clue";
import cases from "./cases";
import characters from "./characters";

/** Nobody is ever hurt: a weapon opens a door, or draws everyone away from it. */
const means: Record<Crime["weapon"], readonly string[]> = {
  rope: [
    "I threw the rope over the mulberry tree, and swung in at the window.",
    "I tied the rope to the door knocker and pulled from afar. While the watchman answered it, I slipped in.",
    "The watchman was snoring, so I tied his chair to a pillar with the rope and strolled past.",
    "I made a loop in the rope and fished for the latch through the skylight. It took eleven tries.",
    "I hung the washing on the rope, right across the passage, and crept along behind the sheets.",
    "I laid the rope in the shadows and cried “Snake!” I have never seen a house empty so fast.",
    "I roped two door handles together. While everyone tugged, I took my time.",
  ],
  candlestick: [
    "I pulled the fuse. Everyone groped about in the dark, and only I had the candlestick.",
    "With the candlestick and a sheet I made such a ghost that the watchman is still running.",
    "I pressed the watchman’s key into warm wax from the candlestick, and had a copy made.",
    "I wedged the door with the candlestick before they locked up, and it never quite shut.",
    "I stood the candlestick behind a pillow in my hat. Everyone saw my shadow, and swore that I never moved.",
    "I greased the hinges with a candle from the candlestick. That door has never been so quiet.",
    "I tapped the wall with the candlestick until it rang hollow. This house has a secret passage!",
  ],
  knife: [
    "I slid the knife through the crack of the door, and lifted the latch.",
    "I cut a watermelon with the knife and called everyone over. Nobody looks up from a watermelon.",
    "With the tip of the knife I eased out one red pane of the window, and put it back afterwards.",
    "I sliced onions with the knife beside the watchman, until he could not see for tears.",
    "I undid the hinges with the knife, screw by screw. The lock is still locked!",
    "I cut my string of beads with the knife. While they all crawled after them, I tiptoed off.",
    "I carved a key from a carrot with the knife. It worked, and then I ate the evidence.",
  ],
  pistol: [
    "The pistol fires only caps, but one bang sent everyone under the quilts.",
    "I fired the starting pistol, and the watchman, an old runner, was off down the lane.",
    "I gave the watchman the rusty pistol to polish. It kept him busy for two hours.",
    "I had filled the pistol with water. One squirt put out the watchman’s lamp.",
    "The pistol has not fired in a century, but its ramrod picks a lock beautifully.",
  ],
  poison: [
    "I waved the bottle of poison and cried “Who drank the sherbet?” It was never opened, but they all ran off to gargle.",
    "I stood the bottle of poison at the door, with a sign: “Spraying for beetles”. Nobody came near.",
    "One drop of the poison ate through the rust on the lock. And to think that it was meant for mice!",
    "I uncorked the poison for a moment. The smell alone sent everyone out for air.",
    "I told the watchman that the poison was missing. While he hunted for it, it was in my pocket.",
  ],
  pestle: [
    "One tap of the pestle, and the old padlock fell open.",
    "I rolled the pestle down the stairs. They all cried “Earthquake!” and ran outside.",
    "I ground pepper with the pestle until the watchman could not stop sneezing. He never heard a thing.",
    "I banged a pot with the pestle, just like the dinner gong, and had the place to myself.",
    "I pounded valerian with the pestle for the watchman’s tea. He has not slept so well in years.",
  ],
};

const hidingPlaces: Record<Crime["room"], readonly string[]> = {
  kitchen: [
    "Then I hid it in the kitchen, behind the sacks of rice.",
    "Look in the kitchen, in the big pot that comes out once a year.",
    "It is in the kitchen, among the pickle jars. I labelled it “Turnips”.",
    "I took it to the kitchen, and hid it behind the washing-up. Nobody goes near that.",
    "It has been in the kitchen all along, under the bread cloth.",
  ],
  hall: [
    "Then I hid it in the hall, behind the tall clock.",
    "It is in the hall, under the guests’ coats. You all walked past it ten times!",
    "I heard footsteps, and pushed it behind the velvet curtain in the hall.",
    "Look in the hall, in the cupboard under the stairs.",
    "I got as far as the hall, lost my nerve, and left it behind the big palm.",
  ],
  dining_room: [
    "Then I hid it under the table in the dining room. You had your dinner right over it!",
    "It is in the dining room, behind the best china, which no guest is ever good enough for.",
    "Look in the dining room, on the bottom of the tea trolley.",
    "I took it to the dining room, and stood the great copper tray in front of it.",
    "It is in the dining room, in the basket of tablecloths.",
  ],
  lounge: [
    "Then I hid it in the lounge, behind the cushions that Grandfather leans on.",
    "It is in the lounge, behind the big wireless. I turned up the news to be safe.",
    "Look in the lounge, under the dust sheet of the best sofa.",
    "I took it to the lounge, and buried it in Granny’s knitting.",
  ],
  library: [
    "Then I hid it in the library, behind the dictionaries. Nobody has touched them in years.",
    "It is in the library, where one shelf swings out if you pull the Shahnameh.",
    "Look in the library, at the very top of the ladder.",
    "I took it to the library, and built a wall of old newspapers round it.",
  ],
  courtyard: [
    "Then I hid it in the courtyard, behind the geraniums by the pool.",
    "It is in the courtyard, under the wooden bed where you had your tea.",
    "Look in the courtyard, in the hollow of the old plane tree.",
    "I took it to the courtyard and left it in the henhouse. The hens have not said a word.",
  ],
  cellar: [
    "Then I carried it down forty steps to the cellar, and my knees still ache.",
    "It is in the cellar, behind the vinegar jars, keeping nice and cool.",
    "Look in the cellar, behind the heap of melons.",
    "I hid it in the cellar, because the children think that a ghoul lives there.",
  ],
  roof: [
    "Then I took it up to the roof, and hid it behind the windcatcher.",
    "It is on the roof, under the mosquito net. Only the moon saw me.",
    "Look on the roof, in the pigeon loft.",
    "I hid it on the roof, behind the trays of fruit leather. I ate only a little.",
  ],
  bathhouse: [
    "Then I hid it in the bathhouse, behind a stack of towels.",
    "It is in the bathhouse, where the steam is so thick that I can hardly find it myself.",
    "Look in the bathhouse, under the big copper tub.",
    "I left it in the bathhouse, and hung “Occupied” on the door.",
  ],
};

export default {
  cases,
  characters,
  means,
  hidingPlaces,
  confesses: (culprit: string) => `${culprit} confesses`,
  leavesLetter: (culprit: string) => `${culprit} got away, and left a letter`,
  escapes: [
    "By the time the letter was found, the culprit was on the morning bus to Shiraz.",
    "The letter turned up a week too late, under the sugar bowl.",
    "Underneath it said: “Better luck next time, detectives!”",
    "The watchman had carried the culprit’s suitcase to the cab himself.",
    "A month later a box of nougat came from Isfahan, with no sender’s name.",
  ],
};
