import type { Card } from "../../../generated/life";

export default {
  steps: {
    title: "Making a deck",
    lines: [
      "To rename a card or add one, “Change the cards” is enough. A spreadsheet can change everything else too.",
      "Each row is a card. Change the titles, add rows, or delete some.",
      "A deck has 20 to 120 cards, and 8 to 16 goals. Each two goals in a row are the sides of one card.",
      "Save it as an Excel workbook and upload it. If something is wrong, you are told its row and column.",
    ],
  },
  columns: {
    title: "The columns",
    meanings: {
      type: "One of the types below.",
      id: "Leave it empty in a new row.",
      title_fa: "The Persian title, up to 40 characters.",
      title_en: "The English title. One of the two is enough.",
      picture: "The name of a picture below. If it is empty, the card gets one that suits its type.",
      icons: "Icons, with spaces between: up to 3 on a card, none on an event. A goal asks for 1 to 12.",
      salary: "For a career, 1 to 3. Ours pay 2 or 3, since everyone starts with 1. A 0 makes it a degree.",
      cost: "For a house, 0 to 2 cards. One that costs 2 scores double.",
      needs: "Write “degree” if a career needs one, or “house” to make a house an improvement.",
      effect: "For an event, one of the effects below.",
      affects: "An icon, if the event touches only cards that have it.",
      everyone: "Write “yes” if the event takes the newest such card of every rival.",
      points: "For a goal, 1 to 500.",
      icons_for_two: "What a goal asks for instead when two people play. It may be empty.",
    },
  },
  types: "Types",
  goal: "Life goal",
  icons: "Icons",
  effects: {
    title: "Effects",
    meanings: {
      discard: "Every rival discards a card from their hand.",
      remove: "A card of a rival’s story is discarded.",
      steal: "A card of a rival’s story joins yours.",
      return: "A card of a rival’s story goes back to their hand.",
      recover: "You take a discard that is not an event into your hand.",
      draw: "You draw three cards.",
      insurance: "It cancels an event against you.",
      find: "A discard that is not an event joins your story, with no cost and no need.",
    } satisfies Record<NonNullable<Card["effect"]>, string>,
  },
  pictures: "Pictures",
};
