export default {
  aim: "Something is missing from Pomegranate House. Who took it, with what, and where is it hidden? The answer is the three cards in the envelope. Ask the others about their cards, work out which three nobody holds, and be the first to name them. For two to six players.",
  deal: {
    title: "The deal",
    lines: [
      "The basic deck has six suspects, three weapons and three rooms. The advanced one adds the pistol, the lounge and the library.",
      "One card of each kind is hidden: the crime. The rest are dealt evenly, and a card left over lies face up.",
      "Play passes to the left.",
    ],
  },
  asking: {
    title: "Asking",
    lines: [
      "In your turn, ask about any two different cards, even your own.",
      "The player on your left shows you one of them in secret, and chooses which if they hold both. With neither they pass, and the question moves on to the left.",
      "Everyone knows the question, who passed and who showed. Only you two know the card.",
    ],
  },
  accusing: {
    title: "Accusing",
    lines: [
      "Instead of asking, you may announce an accusation. Each other player still in says whether they join. In a game of two, the other must.",
      "Each accuser secretly names a suspect, a weapon and a room.",
      "Alone and right, you win. Alone and wrong, you see the crime and are out, but you still answer questions.",
      "Joined accusations are shown together, and the first right one wins. If none is right, nobody wins.",
    ],
  },
  notebook: {
    title: "Your case file",
    lines: [
      "Cards that you have seen are struck out for you. Under each card is a box for every other player.",
      "Take the pencil and tap a card to strike it out, restore it, or mark it as certain, which strikes out the rest of its kind. Out of turn, a tap is enough.",
    ],
  },
  legend: {
    holds: "They showed you this card.",
    lacks: "They passed on it.",
    maybe: "At this question they showed somebody a card, perhaps this one.",
    knows: "You have shown it to them.",
    pencil: "Your own guess.",
    coach: "The coach has worked it out.",
  },
  advice: {
    title: "Advice",
    lines: [
      "Put a card of your own in a question. It misleads the others, and any card that you are shown must be the other one.",
      "Remember who passed. A card that everyone has passed on, and that you have not seen, is in the crime or with the asker.",
    ],
  },
  characters: {
    title: "The character cards",
    lines: [
      "Every player is a detective, and also plays the part of one character: the one who wears their colour. The part changes nothing in play.",
      "Tap the envelope during a game to read the story again, and to see who plays whom.",
    ],
  },
  grand: {
    title: "The grand case, our own addition",
    lines: [
      "It is the advanced deck with the poison, the pestle, the courtyard, the cellar, the roof and the bathhouse: 21 cards. Every other rule stands.",
      "Five or six players always play it. With fewer, the host may choose it.",
    ],
  },
  ours: {
    title: "Our rulings, where the printed rules are silent",
    lines: [
      "Two players get the advanced deck unless the host says otherwise. The host picks who starts, or a lot does.",
      "An accusation takes the place of the question, unless the table allows both in one turn.",
      "You show a card yourself even with only one to show, so the wait gives nothing away. Passing is automatic.",
      "Announcing and joining are final, so they take a second tap. Everyone decides at once, unseen; a clock that runs out declines.",
      "The announcer’s accusation comes first, then each to the left. In a game of two, joining is forced with the basic deck too.",
      "The last player in must still accuse rightly. If all are out, nobody wins. Every ending shows the crime.",
      "The names of the cards are our choice, apart from Scarlet, the four weapons, the lounge and the library. The stories and the faces are ours too.",
    ],
  },
};
