import { number } from "../../../words/grammar";

export default {
  options: {
    insurance: "Seconds to answer an event",
    insuranceNote: "The table always waits this long, so nobody learns who holds Insurance. Slow links need more.",
  },
  guide: {
    cat: "Your secret lifestyle is Family first: each family card scores 30. Tap the cat to begin your story.",
    degree: "The cat has a paw, and three paws win the goal Pet Lover. Now play the degree, to unlock Doctor.",
    doctor: "The lock is gone. Become a doctor!",
    draw: "The coin says your salary is 3, so instead of playing a card you may draw three. Tap the pile.",
    insure: "The Evil Eye is after your career! Cancel it with Insurance before the time runs out.",
    wait: "The table always waits out the time, so nobody can tell who is insured.",
    fish: "Play the goldfish for your second paw.",
    rivalAnswers: "Your rival has the same time to answer. Is there Insurance in that hand?",
    drawAgain: "Your rival is after goals too! You need spare cards to pay for a house, so draw again.",
    house: "Now you can afford the cottage. Tap it.",
    pay: "Pay with the skiing trip: adventures score you only 10.",
    event: "You need one more paw, and your rival has a bird. Tap the orange event.",
    aim: "Tap the mynah in your rival’s story.",
    claim: "You have all its icons! Take the goal. The game ends with the last one.",
    onYourOwn: "Play a card that scores well or brings a goal nearer, or draw. Hold a card to read it.",
  },
  review: {
    moments: "The turns that mattered",
    title: "Who was winning?",
    about: "Each player’s chance of winning, turn by turn, as a bot would judge it with every hand open.",
    range: (name: string, least: string, most: string) => `${name}: between ${least} and ${most}`,
    swing: (turn: number, before: string, after: string) =>
      `Turn ${number(turn)}: the chance of winning went from ${before} to ${after}.`,
    kinds: {
      goal: (name: string, title: string) => `${name} reached ${title}.`,
      insurance: (name: string, title: string) => `${name} stopped ${title} with Insurance.`,
      event: (name: string, title: string) => `${name} played the event ${title}.`,
      pay_rise: (name: string, title: string) => `${name} got a pay rise as ${title}.`,
      card: (name: string, title: string) => `${name} played ${title}.`,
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
        "Tap a story or the discards to see their cards at full size.",
      ],
    },
    ours: {
      title: "What is ours",
      lines: [
        "The printed rules list no cards, so the deck is ours, with model-written titles. So are most of the lifestyles’ numbers, and every goal but Pet Lover. The host can upload a family’s own deck.",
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
