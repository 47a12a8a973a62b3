/**
 * What each card of our deck, and of the first deck, means in a life. A phrase follows its subject, is in the past tense
 * and reads the same after "You" as after a name, but for `{their}`.
 */
import type { Deeds } from "../types";

const deeds: Deeds = {
  family: {
    "Persian Cat": "took in a Persian cat",
    "Nowruz Goldfish": "bought a goldfish for Nowruz",
    "Chatty Mynah": "taught a mynah to talk",
    "Sarabi Dog": "made friends with a Sarabi dog",
    "Rooftop Pigeons": "kept pigeons on the roof",
    "Garden Tortoise": "gave a tortoise the run of the garden",
    "Day-Old Chick": "raised a day-old chick",
    "Wedding Day": "got married",
    "A New Baby": "had a baby",
    Twins: "had twins",
    "Yalda Night": "gathered everyone for Yalda night",
    "Grandma's Tales": "listened to Grandma’s tales",
    "Haft-Sin Table": "laid the Haft-Sin table",
    "An Old Friend": "found an old friend again",
    "Sizdah Bedar Picnic": "took the family out for Sizdah Bedar",
    "Grandpa's Orchard": "brought Grandpa’s orchard back to life",
  },
  career: {
    "Tehran University Degree": "graduated from Tehran University",
    "Night School Degree": "earned a degree at night school",
    Doctor: "became a doctor",
    Astronaut: "became an astronaut",
    Engineer: "qualified as an engineer",
    "Football Star": "became a football star",
    "Bazaar Merchant": "set up shop in the bazaar",
    "Saffron Farmer": "took up saffron farming",
    "Lalejin Potter": "opened a pottery in Lalejin",
    "Village Teacher": "went to teach in a village",
    "Sangak Baker": "became a sangak baker",
    "Taxi Driver": "drove a taxi",
    Calligrapher: "mastered calligraphy",
    "Setar Player": "played the setar for a living",
    Bookseller: "opened a bookshop",
    "Tea House Keeper": "ran a tea house",
    "Carpet Weaver": "took up carpet weaving",
    Nurse: "became a nurse",
    "Enghelab Bookseller": "opened a bookshop",
    Librarian: "became a librarian",
    "Tour Guide": "became a tour guide",
  },
  house: {
    "Snug Tehran Flat": "bought a snug flat in Tehran",
    "Gilan Cottage": "built a cottage in Gilan",
    "Masuleh Terrace House": "moved to a terrace house in Masuleh",
    "Kandovan Rock House": "made a home in the rocks of Kandovan",
    "Qashqai Tent": "pitched a tent among the Qashqai",
    "Shiraz Courtyard": "bought a courtyard house in Shiraz",
    "Yazd Windcatcher House": "settled under a windcatcher in Yazd",
    "Caspian Villa": "bought a villa by the Caspian",
    "Kashan Mansion": "moved into a mansion in Kashan",
    "Turquoise Pool": "put a turquoise pool in the yard",
    "Tabriz Carpet": "rolled out a Tabriz carpet",
    "Stained-Glass Window": "fitted a stained-glass window",
    "Winter Korsi": "set up a korsi for the winter",
    "Porch Geraniums": "lined the porch with geraniums",
  },
  adventure: {
    "A Swim in the Caspian": "went for a swim in the Caspian",
    "Climb Damavand": "climbed Damavand",
    "Stars over the Lut": "counted the stars over the Lut",
    Persepolis: "wandered through Persepolis",
    "Songs under Khaju Bridge": "sang under Khaju Bridge",
    "The Colours of Hormuz": "walked the coloured shores of Hormuz",
    "Hengam's Dolphins": "met the dolphins of Hengam",
    "The Chalus Road": "drove the Chalus road",
    "Skiing at Dizin": "went skiing at Dizin",
    "Kashan Rose Harvest": "picked roses in Kashan",
    "Night Train to Mashhad": "took the night train to Mashhad",
    "A Poem at Hafez's Tomb": "read a fortune at Hafez’s tomb",
    "Camel Ride in Maranjab": "rode a camel in Maranjab",
    "Jumping the Bonfire": "jumped over the bonfire",
    "A Dhow from Bushehr": "sailed from Bushehr in a dhow",
    "Boating in Alisadr Cave": "went boating in Alisadr Cave",
    "The Book Fair": "left the book fair with an armful",
    "A Stroll in Eram Garden": "strolled through Eram Garden",
  },
  goal: {
    "Pet Lover": "filled the house with animals",
    "Self-Made": "stood on {their} own two feet",
    "A Full Table": "brought everyone dear to one table",
    "All Over Iran": "saw all of Iran",
    "Dream Home": "built the perfect home",
    "Cultured Soul": "grew wise in books and art",
    "Persian Garden": "grew a garden like paradise",
    "Zest for Life": "lived life to the full",
  },
  event: {
    discard: {
      "Change of Scene": { deed: "talked {them} into a change of scene" },
    },
    draw: {
      "Nowruz Money": { deed: "got Nowruz money" },
      "The Family Fund": { deed: "won the draw of the family fund" },
    },
    "find home": {
      "A Home Loan": { deed: "took out a home loan" },
    },
    "find work": {
      "Pulling Strings": { deed: "pulled some strings" },
    },
    recover: {
      "A Second Chance": { deed: "got a second chance" },
    },
    "recover art": {
      "Friday Bazaar": { deed: "rummaged through the Friday bazaar" },
    },
    remove: {
      "The Evil Eye": {
        deed: "cast the evil eye on {them}",
        blow: "the evil eye fell on {who}",
        twist: "the evil eye spoiled a good thing",
      },
      "Spring Cleaning": {
        deed: "helped {them} with the spring cleaning",
        blow: "{whose} spring cleaning went too far",
        twist: "a spring cleaning swept too much away",
      },
    },
    "remove pet": {
      "No Pets Allowed": {
        deed: "told the landlord on {them}",
        blow: "{whose} landlord banned pets",
        twist: "the landlord banned pets and there was a sad goodbye",
      },
      "The Gate Left Open": {
        deed: "left the gate open after visiting {them}",
        blow: "{whose} gate was left open",
        twist: "the gate was left open and a pet wandered off",
      },
    },
    "remove work": {
      "The Evil Eye": {
        deed: "cast the evil eye on {them}",
        blow: "the evil eye fell on {whose} work",
        twist: "the evil eye put an end to a good job",
      },
      "Early Retirement": {
        deed: "urged early retirement on {them}",
        blow: "retirement came early for {who}",
        twist: "retirement came too early",
      },
      Layoffs: {
        deed: "put {them} on the list of layoffs",
        blow: "the layoffs reached {who}",
        twist: "the layoffs came and the job went",
      },
      "A Slow Market": {
        deed: "drew the customers away from {them}",
        blow: "{whose} trade dried up",
        twist: "trade dried up and the work with it",
      },
      "Military Service": {
        deed: "brought call-up papers to {them}",
        blow: "the army called {who} up",
        twist: "the army called and the job would not wait",
      },
      "Going Bust": {
        deed: "drove {them} out of business",
        blow: "{whose} business went bust",
        twist: "the business went bust",
      },
    },
    return: {
      "A Sneeze Says Wait": {
        deed: "sneezed at the worst moment for {them}",
        blow: "a sneeze told {who} to wait",
        twist: "someone sneezed and a fine plan had to wait",
      },
      "Surprise Guests": {
        deed: "dropped in on {them} unannounced",
        blow: "guests descended on {who}",
        twist: "guests came unannounced and upset every plan",
      },
    },
    "return home": {
      "A Leaky Roof": {
        deed: "prayed for rain on {them}",
        blow: "{whose} roof sprang a leak",
        twist: "the roof leaked and they had to move out",
      },
    },
    "return travel": {
      "Snowed In": {
        deed: "wished snow on {them}",
        blow: "snow closed {whose} road",
        twist: "snow closed the road and cut a journey short",
      },
    },
    "steal pet": {
      "A Greedy Pet": {
        deed: "put out a treat for a pet that lives with {them}",
        blow: "{whose} pet followed its stomach",
        twist: "the greedy thing went next door for a treat and stayed there",
      },
      "Kebab Next Door": {
        deed: "grilled kebab next door to {them}",
        blow: "the smell of kebab reached {whose} home",
        twist: "the pet followed the smell of kebab next door and stayed there",
      },
    },
    "steal travel": {
      "A Spare Ticket": {
        deed: "got a spare ticket out of {them}",
        blow: "{whose} ticket went spare",
        twist: "the next ticket went to someone else",
      },
    },
  },
  general: {
    family: "found joy in {title}",
    pet: "brought {title} home",
    degree: "studied for {title}",
    career: "took up the career {title}",
    house: "moved into {title}",
    improvement: "improved the house with {title}",
    adventure: "made memories of {title}",
    goal: "achieved {title}",
    luck: "struck lucky with {title}",
    event: { deed: "brought {title} on {them}", blow: "{title} befell {who}", twist: "{title} changed everything" },
  },
};

export default deeds;
