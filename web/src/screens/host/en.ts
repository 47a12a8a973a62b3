export default {
  title: "Hosting",
  running: "Dorehami is on",
  steps: [
    "Put the phones on the same Wi-Fi or hotspot as this computer. No internet is needed.",
    "Scan this code with a phone's camera, or type the address into its browser.",
    "One person chooses a game, and the others join that table.",
  ],
  playHere: "Play on this computer",
  noNetwork: {
    title: "Phones cannot reach this computer yet",
    steps: [
      "Connect this computer to the Wi-Fi at home. No internet is needed.",
      "If there is no Wi-Fi, turn on the hotspot of an Android phone, and connect this computer to that.",
      "Wait a few seconds. The code for the phones appears here by itself.",
    ],
  },
  stopped: {
    title: "Dorehami is off",
    steps: ["Every game has been saved.", "To go on, start it again. On Windows, double-click Dorehami."],
  },
  firewall: {
    title: "If the Windows firewall asks, allow it",
    text: "The first time, Windows asks about Python, which runs Dorehami. The question may be behind this window. Tick both boxes, as a phone's hotspot counts as a public network, and press Allow. In Windows 11 the boxes are under Show more.",
    sketch: "It looks like this",
    mend: "I pressed Cancel, or no phone can open the page",
    steps: [
      "Open the Start menu, type “Allow an app”, and choose “Allow an app through Windows Firewall”.",
      "Press “Change settings”.",
      "On every line named Python or python.exe, tick all three boxes: the name, Private and Public.",
      "Press OK, and scan the code again.",
    ],
    others:
      "An antivirus may have a firewall of its own; allow Python there too. On a Mac, allow incoming connections. On Linux, open the port at the end of the address.",
  },
  stop: {
    title: "When you have finished",
    text: "Close Dorehami's black window. Every game is saved, and goes on the next time. Until then, keep that window and the laptop's lid open. You may close this page.",
  },
  lostSeat: {
    title: "If someone loses their seat",
    text: "Open their table in this browser. From here you can let anyone back into their seat.",
  },
};
