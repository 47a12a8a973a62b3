export default {
  rulesOf: (game: string) => `The rules of ${game}`,
  help: {
    title: "Can't connect?",
    topics: [
      {
        title: "Be on the same network",
        text: "The phones and the host's computer must be on one Wi-Fi or one hotspot. It needs no internet. A guest network often keeps its devices apart: use the main one, or a phone's hotspot.",
      },
      {
        title: "Turn mobile data off",
        text: "When the Wi-Fi has no internet, a phone quietly prefers mobile data, and cannot find the table. Turn mobile data off. If the phone asks whether to stay on a network with no internet, say yes.",
      },
      {
        title: "Turn the VPN off",
        text: "A VPN or a proxy, on the phone or on the host's computer, leads away from the home network, and some block the game's connection.",
      },
      {
        title: "On an iPhone, turn Private Relay off",
        text: "If the page opens but the table never does, iCloud Private Relay may be blocking it. In Settings, Wi-Fi, tap the “i” beside this network and turn off “Limit IP Address Tracking”. Then open the link again. If that is not enough, turn it off in Settings, your name, iCloud, Private Relay.",
      },
      {
        title: "Let it through the firewall",
        text: "On Windows, allow Python in “Allow an app through Windows Firewall”, on private and public networks. On a Mac, allow it in System Settings, Network, Firewall. On Linux, open the port that stands at the end of the link.",
      },
      {
        title: "Try another address",
        text: "A computer on several networks has several addresses. On the host's own computer, the invitation has a button that shows the next one. Type it with its http:// and its port.",
      },
      {
        title: "If a phone drops out",
        text: "Nothing is lost. Open the link again and you are back in your seat; meanwhile a bot stands in. If the phone has died, the host taps your portrait in the menu and moves your seat to another.",
      },
    ],
  },
  about: {
    title: "About",
    text: "Dorehami is a card table that anyone can host, with no accounts, no adverts and no need of the internet. It is free software, under the MIT licence.",
    independent:
      "The project is independent of the publishers of the boxed games, and uses none of their art. Its words and translations are model-written.",
    credits: "With thanks to",
    credited: [
      "Vazirmatn, the typeface by Saber Rastikerdar (SIL Open Font License)",
      "Fluent Emoji, the pictures by Microsoft (MIT)",
      "Phosphor, the icons (MIT)",
      "Preact and its signals (MIT)",
    ],
    creditedInPocket: "Pyodide (MPL), Python (PSF), and the libraries that the licences name",
    licences: "The licences in full",
  },
};
