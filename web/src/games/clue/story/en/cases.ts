import type { Case } from "../types";

export default {
  ring: {
    title: "The Turquoise Ring",
    thing: "the ring",
    opening:
      "There is a wedding at Pomegranate House tomorrow. But the turquoise ring that seven brides of the family have worn is gone, and without it the eighth will not say yes.",
    motives: {
      scarlet: "I was to sing at the wedding, and they hired someone else. Very well, I thought: no wedding!",
      mustard: "I bounced that bride on my knee. I could not bear to see her leave home so soon.",
      green: "A Neyshabur turquoise, and that size! It would have paid every debt I have.",
      peacock: "I had picked that girl for my own son. All I needed was one more week.",
      plum: "There is writing inside it that nobody has ever read. I would have had it by morning!",
      white: "Three hundred guests and one pair of hands! I needed two more days for the sweets.",
    },
    ending: "The ring was back in time, and the bride said yes at the very first asking.",
  },
  hafez: {
    title: "The Longest Night",
    thing: "the book of Hafez",
    opening:
      "It is Yalda night, and Pomegranate House is snowed in. Everyone has made a wish when Grandfather finds that his handwritten Hafez is gone. There is not one footprint in the snow…",
    motives: {
      scarlet: "Last year my fortune told the whole family that I was in love. Never again!",
      mustard: "It was my turn to read aloud, and I was too proud to say that I need spectacles.",
      green: "There is gold on every page. A buyer abroad had already paid a deposit.",
      peacock: "Forty years ago I left a love letter between its pages. Suppose it had fallen out!",
      plum: "It has a poem that is in no other copy. I wanted to be the one who discovered it.",
      white: "Every year they tell fortunes until dawn, and my dinner goes cold. Not this year!",
    },
    ending: "Grandfather opened it at last, and read: “The lost Joseph will come home. Do not grieve.”",
  },
  nightingale: {
    title: "The Silent Nightingale",
    thing: "the nightingale, cage and all",
    opening:
      "For ten years Granny’s nightingale has woken Pomegranate House. Today everyone slept until noon. The bird is gone, so is its cage, and Granny will not eat a bite.",
    motives: {
      scarlet: "It trilled in the middle of my song, and the guests applauded it. A bird!",
      mustard: "Thirty years of bugles at dawn. May a retired man not sleep late just once?",
      green: "The teahouse in the bazaar offered me the weight of its cage in coins.",
      peacock: "My sister-in-law will not stop boasting of her canary. I meant to show her a real singer.",
      plum: "I am writing a Nightingale–Persian dictionary, and had only one letter to go.",
      white: "I have fed it for ten years, and seen it watch the sky. I meant to free it in spring.",
    },
    ending: "The nightingale was quite well, and burst into song at the sight of Granny.",
  },
  deed: {
    title: "The Deed to the House",
    thing: "the deed",
    opening:
      "A builder claims that Pomegranate House is his, and wants it for a shopping centre. The judge sits in the morning, and tonight the only deed, with its old wax seal, has vanished.",
    motives: {
      scarlet: "He promised me a theatre in his shopping centre, with my name in lights!",
      mustard: "I trusted nobody else to guard it. Then came all the fuss, and I dared not own up.",
      green: "He promised me two shops in it. Corner shops!",
      peacock: "It says that my ancestor was the gardener here, and no prince. They would have read that out!",
      plum: "The back was blank, and a formula came to me. I have been trying to rub it out.",
      white: "I had spilt tea on it, and wanted it dry before anyone knew.",
    },
    ending: "The judge took one look at the seal, and sent the builder packing.",
  },
  goldfish: {
    title: "The New Year Goldfish",
    thing: "the goldfish bowl",
    opening:
      "Two hours to the New Year, and the table at Pomegranate House lacks one thing: the crystal bowl with its goldfish. The cat has an alibi. The children are close to tears.",
    motives: {
      scarlet: "I had never seen such a red. I meant to show my dressmaker and say: that colour!",
      mustard: "It is the only one who hears my war stories to the end, and I had one left.",
      green: "Never mind the fish. That bowl is two-hundred-year-old crystal!",
      peacock: "My New Year table must be the finest in the family, and my own fish has a short tail.",
      plum: "They say that a goldfish keeps still as the year turns. I had to measure it in peace.",
      white: "The children had been feeding it baklava all day. Somebody had to save the poor thing!",
    },
    ending: "The goldfish reached the table just as the year turned, and did a somersault.",
  },
  tar: {
    title: "The Master’s Lute",
    thing: "the lute",
    opening:
      "After twenty silent years, the old master has agreed to play tonight at Pomegranate House. Half the town is at the gate. He opens the case of his lute, and finds a pillow.",
    motives: {
      scarlet: "At the rehearsal he said that I sang flat. I! Flat!",
      mustard: "That tune of his makes me cry, and a colonel does not cry in public.",
      green: "I had sold twice as many tickets as there are seats. The concert had to be stopped.",
      peacock: "They had put me in the third row, behind my sister-in-law. The third row!",
      plum: "Its lowest string was just what my new wireless needed.",
      white: "My father made that lute. I wanted it by me for one night, just one.",
    },
    ending: "The master played until dawn, and nobody stirred.",
  },
  recipe: {
    title: "The Baklava Secret",
    thing: "the recipe book",
    opening:
      "The baklava of Pomegranate House has won the town fair for thirty years. Its secret is in Granny’s recipe book and nowhere else. The fair is tomorrow, and the book is gone.",
    motives: {
      scarlet: "As long as that baklava exists, I shall never fit into my costume.",
      mustard: "The doctor has forbidden me sweets. If I may not have any, nobody shall.",
      green: "I had already printed the boxes: “Green and Sons, the Original Baklava”.",
      peacock: "I have come second for thirty years. Do you know what that is like?",
      plum: "Its syrup holds better than any glue I have invented. I had to have the formula.",
      white: "For thirty years I have baked it, and not once have they read out my name.",
    },
    ending: "The baklava won for the thirty-first time. The secret? A pinch of salt.",
  },
  map: {
    title: "The Treasure Map",
    thing: "the map",
    opening:
      "Behind the old plaster of Pomegranate House, a mason found a map with a red cross. Everyone swore to wait for morning and share the treasure. It is not yet midnight, and the map is gone.",
    motives: {
      scarlet: "With that treasure I would have made my own film, and played every part.",
      mustard: "All my life I have told of my conquests. I wanted just one of them to be true.",
      green: "I did the sum. Treasure divided by one is far more than treasure divided by twenty.",
      peacock: "My jewels are all glass. I sold the real ones years ago, and longed to buy them back.",
      plum: "I show my treasure detector tomorrow. It would have helped to know where it should beep.",
      white: "That cross is right in the middle of my basil. Nobody is digging there!",
    },
    ending: "In the morning they all dug together, and struck a jar of hundred-year-old pickled garlic.",
  },
  samovar: {
    title: "No Tea for the Suitor",
    thing: "the samovar",
    opening:
      "A suitor and his family have turned into the lane of Pomegranate House. His mother judges a household by its tea, and the silver samovar has vanished into thin air.",
    motives: {
      scarlet: "The girl loves another, and has told only me. I never could resist a romance!",
      mustard: "The suitor’s father served under me, and knows that I fear mice. He could not stay to tea.",
      green: "Last year I swapped it for a tin copy. And the suitor’s father is a silversmith!",
      peacock: "That samovar was in my mother’s dowry. They borrowed it fifty years ago!",
      plum: "My steam engine lacked only a boiler, and where would I find a better one?",
      white: "This is the seventh suitor this month. I cannot polish that thing again.",
    },
    ending: "The tea came piping hot, and the suitor’s mother had three glasses. It is a match!",
  },
  key: {
    title: "The Key to the Water",
    thing: "the key",
    opening:
      "It is high summer, and tonight the orchards of Pomegranate House have their turn of water. Unless the sluice opens by dawn, a thousand trees go thirsty. And its brass key is missing.",
    motives: {
      scarlet: "When the water comes, the frogs sing all night. I have a show tomorrow!",
      mustard: "My tin soldiers are drawn up in the dry channel. A flood would have taken the whole army!",
      green: "My storeroom is full of last year’s pomegranate paste. A bad harvest would treble the price.",
      peacock: "I am giving a party under those trees tomorrow. Am I to wade through mud in satin shoes?",
      plum: "My rain machine is ready. I wanted them all to see that we need no sluice.",
      white: "The cat has had kittens in the channel. I needed one night to move them.",
    },
    ending: "At dawn the water ran, and that year’s pomegranates were the sweetest ever.",
  },
  rug: {
    title: "The Silk Rug",
    thing: "the rug",
    opening:
      "The daughters of Pomegranate House wove for seven years, and yesterday tied the last knot of their silk rug. The museum comes for it tomorrow. Tonight there is only a little fluff.",
    motives: {
      scarlet: "Every star has walked a red carpet but me. I only wanted to practise.",
      mustard: "I marched across it in muddy boots. Left, right, left: it is all there!",
      green: "Pure silk, and so fine! What a waste, to hang it where nobody can buy it.",
      peacock: "It matches my curtains exactly. Clearly it was meant for me.",
      plum: "By my calculations, a rug so light must fly. I was waiting for a wind.",
      white: "For seven years I mended their mistakes by night. It was hard to say goodbye.",
    },
    ending: "The rug hangs in the museum now, with the name of every weaver beneath it.",
  },
  watch: {
    title: "Grandfather’s Watch",
    thing: "the watch",
    opening:
      "Everything at Pomegranate House goes by Grandfather’s pocket watch: meals, naps, pills. Tonight he turns ninety, and it is gone. Until it is found, he refuses to be ninety.",
    motives: {
      scarlet: "He allowed ten minutes for my song. Without a watch, I could have sung all night.",
      mustard: "I lost it to him at backgammon sixty years ago, and I still say that he nudged the dice.",
      green: "I swore to repay him at nine tonight. And I thought: what if it is never nine?",
      peacock: "Everyone knows that I am ten years younger than he. If he is ninety, they will do the sum!",
      plum: "I opened it to see how it works. When I closed it, there were three screws left over.",
      white: "The cake was not done, and he never forgives a minute’s delay.",
    },
    ending: "Grandfather wound his watch, and turned ninety forty minutes late.",
  },
  saffron: {
    title: "The Saffron Tin",
    thing: "the saffron",
    opening:
      "Once a year Pomegranate House makes saffron pudding for the whole street. Seven pots are bubbling and the neighbours are queuing with bowls, but the saffron is gone. Pale pudding? The shame!",
    motives: {
      scarlet: "My new part calls for golden hair, and have you seen the price of dye?",
      mustard: "My uniform has faded. I wanted it mustard again for the parade.",
      green: "It costs more than gold, and they stir it into a pot and give it away!",
      peacock: "I am giving out soup today too, and nobody is queuing at my door.",
      plum: "They say that saffron makes one laugh. I was inventing a laughing pill.",
      white: "Last year they said that my pudding wanted sugar. Let them see how they manage, I thought.",
    },
    ending: "The pudding came out like gold, and everyone had a bowl, even the culprit.",
  },
  photograph: {
    title: "The Only Photograph",
    thing: "the photograph",
    opening:
      "Tomorrow Granny and Grandfather will have been married sixty years. There is just one photograph of their wedding, and on the wall of Pomegranate House there is now just a nail.",
    motives: {
      scarlet: "I wanted to copy that wedding dress. Nobody makes them like that now.",
      mustard: "I always say that I was in battle that day. But there I am in the corner, eating cake.",
      green: "You may keep the picture. The frame is real Shiraz inlay!",
      peacock: "In that picture I still have my old nose. And they were going to enlarge it!",
      plum: "I meant to surprise them by putting it in colour. So far, everyone is green.",
      white: "My mother is standing behind the bride. I have no other picture of her.",
    },
    ending: "The photograph went back on its nail, and the couple had a second one taken beneath it.",
  },
  backgammon: {
    title: "The Deciding Game",
    thing: "the backgammon set",
    opening:
      "For forty years Grandfather has played his neighbour on the porch of Pomegranate House, and they are dead level. Tonight’s game decides who owns the walnut tree. But where is the backgammon set?",
    motives: {
      scarlet: "My play is on the wireless tonight, and they were all going to watch backgammon!",
      mustard: "For forty years they have said that I shall play the winner. I do not know the rules!",
      green: "I have sold this year’s walnuts twice, once in each name. Whoever won, I would be found out.",
      peacock: "The clack of those pieces has ruined my nap for forty years.",
      plum: "Those dice throw too many sixes. I needed ten thousand throws to prove it.",
      white: "Whoever lost would sulk for ever, and those two old men have no other friend.",
    },
    ending: "Grandfather won with a double six, and sent his neighbour half the walnuts.",
  },
  letter: {
    title: "The Unread Letter",
    thing: "the letter",
    opening:
      "After twenty years, a letter has reached Pomegranate House from the uncle who went round the world. It was to be opened after dinner, before everyone. Dinner is over, and the letter is gone.",
    motives: {
      scarlet: "I tell everyone that he left for love of me. What if he does not even mention me?",
      mustard: "That tiger that I caught bare-handed was a cat, and only he knows it.",
      green: "Did you see the stamp? Printed upside down! There are three in the world.",
      peacock: "News, in this house, and I not the first to know it? Unthinkable.",
      plum: "He set off with a compass of my invention. He was only going to Qom.",
      white: "I have kept my pickles in his bedroom for twenty years. I feared that he was coming back.",
    },
    ending: "Uncle had written: “Home on Friday. Put the stew on.”",
  },
  puppet: {
    title: "The Missing Puppet",
    thing: "the puppet",
    opening:
      "The puppeteer has set up his booth at Pomegranate House, and forty children are staring at the curtain. “Come out, Mobarak!” he calls. But somebody has made off with the star of the show.",
    motives: {
      scarlet: "They had printed the name of a piece of wood larger than mine.",
      mustard: "Last year he called my moustache a broom. I have placed him under arrest!",
      green: "Whenever he jokes about my prices, I have no customers for a month.",
      peacock: "He imitates my walk. Worse, he does it well.",
      plum: "I was fitting him with clockwork, to walk without strings. He took two steps!",
      white: "His coat was torn, and I could not let him go on like that. The sewing took longer than I thought.",
    },
    ending: "Mobarak went on, and did an impression of the culprit. The children howled.",
  },
  astrolabe: {
    title: "The Night of the Comet",
    thing: "the astrolabe",
    opening:
      "Tonight a comet passes that will not be back for seventy years. Only the old astrolabe of Pomegranate House can show where to look. Darkness has fallen, and the astrolabe is gone.",
    motives: {
      scarlet: "There is room in this house for only one star.",
      mustard: "From a distance it looks just like a medal. I wanted my picture taken wearing it.",
      green: "I had bought a hundred spyglasses to hire out tonight. Who would have needed them?",
      peacock: "A fortune-teller said that my luck would turn on the night that comet was seen.",
      plum: "My book says that the comet comes next Tuesday. If they saw it tonight, I was ruined.",
      white: "Nothing presses such a pretty pattern into biscuits. It is still rather buttery.",
    },
    ending: "They found the comet just in time, and everyone made a wish.",
  },
  moneybox: {
    title: "The Children’s Money Box",
    thing: "the money box",
    opening:
      "The children of Pomegranate House have saved for three years to see the sea. The bus leaves at dawn. The bags are packed, the buckets are ready, and the money box is gone.",
    motives: {
      scarlet: "I open on Friday. With the children away, who would clap?",
      mustard: "I was to teach them to swim, and I have never been in the water!",
      green: "I know that clink: there is an old gold coin in there. That was all I wanted.",
      peacock: "I have told everyone about my villa by the sea. They were planning to stay in it!",
      plum: "I have built a machine that doubles money. It only remains to make it start.",
      white: "I knew that they had not saved enough. I was going to slip my wages in.",
    },
    ending: "The children caught their bus, and even brought the culprit back a shell.",
  },
  rosewater: {
    title: "The First Rosewater",
    thing: "the rosewater",
    opening:
      "It is May, and Pomegranate House smells of roses. Ten thousand of them went into one flask, for a perfumer who has come from Paris. A whole year’s housekeeping was in that flask…",
    motives: {
      scarlet: "What use is a scent that all Paris wears? It had to be mine alone.",
      mustard: "It is the secret of my moustache. Three drops, every morning.",
      green: "With a little water, I could have made two hundred flasks of it.",
      peacock: "I have always said that my French is perfect, and they asked me to interpret at the sale.",
      plum: "I muddled it with my flask of beetle repellent, and had to find out which was which.",
      white: "I picked those roses, dawn after dawn, and not one drop was for me.",
    },
    ending: "The perfumer took one sniff, and ordered ten years’ worth.",
  },
  armband: {
    title: "The Champion’s Armband",
    thing: "the armband",
    opening:
      "Tomorrow the eldest grandson of Pomegranate House wrestles the town champion. Nobody has ever lost in the family’s armband. Now it is gone, and the great lad will not come out from under his quilt.",
    motives: {
      scarlet: "His rival sends me flowers every night. I could not have that lovely nose squashed.",
      mustard: "I wanted him to learn that the strength is in the arm. It was a military exercise!",
      green: "It has three Yemeni agates, and he was going to roll in the dust with it!",
      peacock: "Wrestling? In our family? That boy is going to be a doctor.",
      plum: "There must be a magnet in it. How else has nobody fallen over in a hundred years?",
      white: "It had not been washed for a hundred years. You could smell it from the street!",
    },
    ending: "He tied on the armband, won the match, and helped his rival up.",
  },
  gramophone: {
    title: "The Lost Lullaby",
    thing: "the record",
    opening:
      "The baby of Pomegranate House sleeps to one lullaby only, on a record that Granny’s mother made. Tonight the gramophone is empty, the baby is roaring, and nobody will sleep a wink.",
    motives: {
      scarlet: "I took my most famous song from that lullaby. Sooner or later someone would notice.",
      mustard: "I cannot sleep without it either, and it does not carry to my bed.",
      green: "It is the only copy in the world. Do you know what “the only copy” fetches?",
      peacock: "At the very end you can hear me shouting for my potty. I was three!",
      plum: "Nobody would try my automatic cradle. Tonight, I thought, they will have to.",
      white: "Every child of this house fell asleep on my lap. Am I to be replaced by a record?",
    },
    ending: "The lullaby played. First the baby fell asleep, and then all the detectives.",
  },
  tile: {
    title: "The Last Tile",
    thing: "the tile",
    opening:
      "After three years of repairs, the gateway of Pomegranate House is unveiled tomorrow. One tile remains, in a blue that nobody can make any more. The tiler reaches for it, and it is not there.",
    motives: {
      scarlet: "The sun on it was to have my face. Have you seen the eyebrows that they gave me?",
      mustard: "I am to give the speech at the unveiling, and have not learned one line.",
      green: "Its twin is in my shop. One is worth little, but the pair…!",
      peacock: "It bears the names of all who paid, and mine comes last.",
      plum: "I was one step from the secret of that blue. One step!",
      white: "I had stood a hot pan on it, not knowing. I wanted to scrub off the ring.",
    },
    ending: "The tile slid into place, and people now come from other towns to see the gateway.",
  },
  kite: {
    title: "The Simorgh Kite",
    thing: "the kite",
    opening:
      "Tomorrow is the spring picnic, and the kite contest. The children of Pomegranate House spent their whole holiday on a paper simorgh. There is no wind tonight, so it did not fly off by itself…",
    motives: {
      scarlet: "They made it from my posters. My face is right under its tail!",
      mustard: "In the dark I took it for an eagle, and charged. I wanted to mend its wing first.",
      green: "I put up the prize, in the firm belief that my own son would win it.",
      peacock: "Those tail feathers came out of my fan, and nobody asked!",
      plum: "I was waiting for a storm, to fetch a year’s electricity from the clouds.",
      white: "Last year one of them chased a kite into the river. I have not got over it.",
    },
    ending: "The simorgh flew highest of all, until they ran out of string.",
  },
  tree: {
    title: "The Family Tree",
    thing: "the family tree",
    opening:
      "A stranger has knocked at Pomegranate House, and says that he is a long-lost grandson. Only the family tree can tell. In the time that it takes to pour his tea, the scroll disappears.",
    motives: {
      scarlet: "It has my real name in it. Nobody must know that Scarlet was born plain Golbaji.",
      mustard: "It lists me as a sergeant. The other promotions I gave myself.",
      green: "One more heir, and my share of the orchard is three trees smaller.",
      peacock: "It gives everybody’s year of birth. Everybody’s!",
      plum: "According to that scroll, I am my own cousin. I could not rest until I had solved it.",
      white: "Forty years in this house, and I am nowhere on it. I wanted to add one small leaf.",
    },
    ending: "The stranger was right. They added a plate to the table and a branch to the tree.",
  },
  tortoise: {
    title: "The Hundred-Year-Old Tortoise",
    thing: "the tortoise",
    opening:
      "Mirza, the tortoise of Pomegranate House, is older than Grandfather, and they say that the house will stand as long as he stays. Tonight he is gone. At his speed, he has hardly run away.",
    motives: {
      scarlet: "For my new play I needed a partner who would never interrupt.",
      mustard: "Full armour, a steady pace and never a complaint. The best recruit I ever saw!",
      green: "With him gone, I thought, they would take fright and sell me the house at half price.",
      peacock: "I mistook him for a footstool, in front of guests, and he walked off. He had to be sent to his room.",
      plum: "I have made him a set of wheels. He has been late for a hundred years.",
      white: "Three times I have tripped over him with the tea tray. I wanted one night’s peace.",
    },
    ending: "Mirza was halfway through a lettuce leaf, and had not noticed that he was missing.",
  },
  manuscript: {
    title: "Great-Aunt’s Memoirs",
    thing: "the manuscript",
    opening:
      "For ten years Great-Aunt sat at the stained-glass windows of Pomegranate House, writing her memoirs. “You are all in it,” she said at dinner, “and it goes to press tomorrow.” An hour later it was gone.",
    motives: {
      scarlet: "Eight hundred pages, and I am a footnote!",
      mustard: "Chapter nine says that my battle scar was the work of a goose.",
      green: "It says that I make my thousand-year-old antiques on Thursdays.",
      peacock: "She has put in everything that I ever whispered to her. With names!",
      plum: "I only meant to correct one spelling. I have now reached page four hundred.",
      white: "It says that my famous walnut stew comes from the shop on the corner. That was once!",
    },
    ending: "The book came out, with one new chapter about that very night.",
  },
  mirror: {
    title: "The Bride’s Mirror",
    thing: "the mirror",
    opening:
      "The bride’s things are loaded on trays, and the drummers wait outside Pomegranate House. Her mirror must lead the procession, or the luck will be bad. But the first tray is empty.",
    motives: {
      scarlet: "I have never looked so lovely in any glass. I could not tear myself away.",
      mustard: "I have flashed signals with that mirror since I was a boy. It is army equipment!",
      green: "I had already sold it to two people, and both are calling for it tomorrow.",
      peacock: "She had one tray more than my daughter had. Now they are even.",
      plum: "With that mirror, my solar stove could have boiled an egg in three days.",
      white: "I raised that girl. Once the mirror goes, she has really gone.",
    },
    ending: "The mirror led the way, and the whole lane danced behind it.",
  },
  honey: {
    title: "The Mountain Honey",
    thing: "the honey",
    opening:
      "Tonight at Pomegranate House the storyteller finishes the tale of Rostam, but he has lost his voice. Only mountain honey brings it back, and the house has just one jar. Had.",
    motives: {
      scarlet: "With him silent, they would have had to ask me to sing. I had already dressed for it.",
      mustard: "I know what happens to Sohrab at the end, and I cannot go through it again.",
      green: "I sold it to Grandfather as pure mountain honey. It is very nearly half honey!",
      peacock: "I put it on my face every night. Did you think that this complexion was luck?",
      plum: "I am teaching ants to multiply, and they will not work without a reward.",
      white: "For forty nights I have listened at the door, and tonight I had work. I wanted it put off a day.",
    },
    ending: "The storyteller took one spoonful, and let out a roar that woke every pigeon in town.",
  },
  lantern: {
    title: "The Fire Festival",
    thing: "the lantern",
    opening:
      "It is the night of the fire festival. For a century the street’s bonfires have been lit from the copper lantern of Pomegranate House. Everyone is ready to jump, and the lantern has been taken.",
    motives: {
      scarlet: "Smoke is bad for my voice, and they refused to hold the fire festival without fire.",
      mustard: "After the fires come the firecrackers, and I am… afraid of bangs.",
      green: "A man in the bazaar said that it holds a genie. It cost nothing to try.",
      peacock: "Last year my wig came off in mid-jump. It shall not happen again.",
      plum: "I was converting it to electricity. For some reason it now gets only the radio.",
      white: "I have just finished the spring cleaning. I will not have one speck of soot on those curtains!",
    },
    ending: "The fires were lit, and the culprit was the first to jump, and start the year afresh.",
  },
  painting: {
    title: "The Unveiling",
    thing: "the painting",
    opening:
      "For a year the painter has worked on a portrait of everyone at Pomegranate House, and let nobody look. Tonight, before the whole town, he pulls away the cloth. The easel is bare.",
    motives: {
      scarlet: "I peeped. He has painted my bad side, and half behind a vase!",
      mustard: "I asked to be shown on a horse. That animal is a donkey.",
      green: "A painting that has once been stolen is worth ten times more. I was doing them a favour!",
      peacock: "He has put in every one of my wrinkles. I meant to take a few out.",
      plum: "There is a wrong sum on the blackboard behind me. It would have been mine for ever!",
      white: "He has painted everyone, even the cat. Of me there is one hand, holding a tray.",
    },
    ending: "Up went the painting. Everyone agreed that it was very like all the others.",
  },
} satisfies Record<string, Case>;
