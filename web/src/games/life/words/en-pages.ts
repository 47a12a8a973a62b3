import { number } from "../../../words/grammar";

export default {
  options: {
    insurance: "Seconds to answer an event",
    insuranceNote: "The table always waits this long, so nobody learns who holds Insurance. Slow links need more.",
  },
  guide: {
    topics: {
      pet: (title: string) => `Your secret lifestyle is Family first: each family card scores 30. Tap ${title}.`,
      degree: (title: string) => `Your life is the row beside your face. Some jobs need a degree: tap ${title}.`,
      career: (title: string) => `The lock is gone. Tap ${title}, and go to work!`,
      steal: (title: string) => `Three paws win the goal Pet Lover, and your rival has a pet. Tap the event ${title}.`,
      house: (title: string) => `A house is paid for with other cards, and you can afford one. Tap ${title}.`,
    },
    paw: (title: string) => `The goal still needs a paw. Tap ${title}.`,
    draw: (salary: number) =>
      `The coin says your salary is ${number(salary)}: instead of playing a card, draw that many. Tap the pile.`,
    drawAgain: "Next comes a home, and for that you need more cards. Tap the pile.",
    drawOn: "The card that you need has not come yet. Tap the pile.",
    insure: "The Evil Eye is after your job! Stop it with Insurance. Take your time.",
    insureAgain: "An event against you, and you hold Insurance. Try it now!",
    allow: "An event against you, and you hold no Insurance. Let it happen.",
    wait: "The table always waits a moment, so that nobody can tell who is insured.",
    allowed: "You let it happen. Never mind: life goes on.",
    rivalAnswers: "Your rival is asked too. Is there Insurance in that hand?",
    pay: (title: string) => `Pay with ${title}: you can do without it.`,
    aim: (title: string) => `Tap ${title} in your rival’s story.`,
    putBack: "That card can wait. Tap “Put back”, and we will go on.",
    forfeit: (title: string) => `The event costs you a card. Tap ${title}.`,
    discard: (title: string) => `You may keep only seven cards. Tap ${title}.`,
    claim: "You have all its icons! Take the goal. The game ends with the last one.",
  },
  review: {
    moments: "The turns that mattered",
    title: "Who was winning?",
    about: "Each player’s chance of winning, turn by turn, as a bot would judge it with every hand open.",
    range: (name: string, least: string, most: string) => `${name}: between ${least} and ${most}`,
    swing: (turn: number, before: string, after: string) =>
      `Turn ${number(turn)}: the chance of winning went from ${before} to ${after}.`,
    kinds: {
      goal: (name: string, deed: string) => `${name} made a dream come true: ${deed}.`,
      insurance: (name: string, title: string) => `${name} stopped ${title} with Insurance.`,
      event: (name: string, title: string) => `${name} turned the tables with ${title}.`,
      pay_rise: (name: string, deed: string) => `${name} ${deed}, and got a pay rise.`,
      card: (name: string, deed: string) => `${name} ${deed}.`,
      draw: (name: string, titles: string) => `${name} drew ${titles}.`,
    },
  },
  rules: {
    aim: "Two to four players each lay out a life, card by card. Live the way your secret lifestyle likes, get to the goals first, and have the most points at the end.",
    deal: {
      title: "The deal",
      lines: [
        "You get a secret lifestyle and three cards. The rest are the draw pile.",
        "The middle holds one goal for each player. Anyone may reach any of them.",
      ],
    },
    turn: {
      title: "Your turn",
      lines: [
        "Play one card, or draw up to as many cards as your salary.",
        "If your story now shows all of a goal’s icons, take it. Your cards stay, and the goal is yours for good. You take at most one a turn.",
        "If you hold more than seven cards, discard down to seven.",
      ],
    },
    cards: "The cards",
    kinds: {
      family: "People, feasts and pets.",
      career:
        "The coin is its salary. Yours is the best one in your story, or 1 with no career. Some careers need a degree first.",
      house:
        "Pay by discarding one or two other cards. A house that costs two scores double. An improvement needs a house first.",
      adventure: "Journeys and nights out.",
      event:
        "It happens once and is discarded. It may take a card from a story or a hand, or bring you cards, but it never touches a goal.",
    },
    signs: "Goals ask for these icons, whatever the colour of the card that bears them:",
    insurance: {
      title: "Insurance",
      lines: [
        "When an event is played against you, you may cancel it with Insurance. Both cards are discarded.",
        "You are asked whether you hold it or not, and the table always waits the same time, so nobody learns who is insured. Silence lets the event happen.",
      ],
    },
    end: {
      title: "The end",
      lines: [
        "The game ends with the turn in which the last goal is taken or the draw pile runs out.",
        "Add your goals to your story, whose cards score by the table below. Cards in hand score nothing.",
        "A tie goes to more goals, and then to the longer story.",
      ],
    },
    lifestyle: "Lifestyle",
    screen: {
      title: "On the screen",
      lines: [
        "The corner of a card in your hand is what it would score you. A lock says what it is waiting for. Hold any card to read it.",
        "Beside each of a goal’s icons is how many you have, out of how many it asks for. The bars under them count everyone’s.",
        "An event’s corner shows which cards it touches: those with that icon, or with a star any. Three heads mean every rival.",
        "The line over each story tells its player’s latest turn.",
        "Tap a story or the discards to see their cards at full size.",
      ],
    },
    ours: {
      title: "What is ours",
      lines: [
        "The printed rules list no cards, so the deck is ours, with model-written titles. So are most of the lifestyles’ numbers, and every goal but Pet Lover. The host can rename cards, or add the family’s own.",
        "The host or a lot picks who starts. You may draw fewer cards than your salary, and discards are never reshuffled.",
        "A goal in reach must be taken, and only in your own turn.",
        "A degree scores as a career, and one is enough for all. An improvement scores as a house but does not count as one.",
        "A need matters only as the card is played. A card that an event brings you costs and needs nothing. One that is sent back to a hand of seven is discarded.",
        "An event that would plainly do nothing cannot be played.",
        "The wait for Insurance is ours. One Insurance saves every target; if several are offered, only the first after the event’s player is spent.",
        "If a tie cannot be broken, the win is shared.",
      ],
    },
  },
};
