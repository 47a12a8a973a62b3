import { number } from "../../../words/grammar";
import type { Misreading } from "../codes";
import type { Obstacle } from "../handshake";

const newer =
  "That code is from a newer version. Open this site with the internet on this phone, twice, and try again.";
const damaged = "Part of that code is missing or changed. Copy the whole of it again.";
const notAReply = "That is not a guest's code. The guest scans your code first, and then their phone shows one.";

export default {
  qr: "A QR code for the other phone's camera",
  viewfinder: "What the camera sees",
  stepOf: (step: number, steps: number) => (step > steps ? "Done" : `Step ${number(step)} of ${number(steps)}`),
  making: "Making the code…",
  noCode: "No code could be made",
  startAgain: "Start again",
  obstacles: {
    no_network: "This phone is on no network. Join a Wi-Fi or turn on a hotspot, and turn off any VPN.",
    no_webrtc: "This browser does not let phones link. Use Chrome, Safari or Firefox, with WebRTC not blocked.",
  } satisfies Record<Obstacle, string>,
  invite: {
    note: "Others play on their own phones, on the same Wi-Fi or hotspot. No internet is needed.",
    moveNote: "The new phone scans a code, and takes this seat.",
    askTheHost: "To join, ask for a code from the phone that made this table.",
    moveByTheHost:
      "Ask for a code from the phone that made this table, and scan it with the new phone. There, choose “I was at this table before”, and then “That is me”.",
  },
  camera: {
    sameNetwork: "Both phones must be on the same Wi-Fi or hotspot",
    allow: "Turn on the camera",
    without: "Go on without a camera",
    missing: "The camera is off or not allowed, so paste the code instead.",
    use: "Use the camera",
  },
  text: {
    asText: "No camera? Send it as text",
    asPicture: "Show the QR code",
    howToSend: "Send this to the other phone in any way, and come back here. Do not close this page.",
    code: "The code",
    copy: "Copy",
    share: "Send",
    copied: "Copied.",
    copyByHand: "Hold your finger on the code, and copy it.",
    paste: "Paste a code",
    pasteHere: "Paste the other phone's code here",
    use: "Go on",
  },
  host: {
    invite: "Invite a phone",
    moveSeat: "Show a code to the new phone",
    whyCamera: "The camera reads your guest's code, and lets the phones find each other. No picture is kept or sent.",
    show: "Let one guest scan this code",
    next: "They have scanned it",
    scan: "Now scan the code on your guest's phone",
    back: "Show my code again",
    linking: "Linking the two phones…",
    noLink: "The phones have not found each other",
    linked: "Linked!",
    stayOpen: "Your guest goes on at their own phone. The table is on this one, so keep it on and on this page.",
    nextGuest: "Next guest",
    done: "Back to the table",
    wrong: {
      stale: "That answers an earlier code. Your guest should tap “Start again”, and scan the code that you have now.",
      invitation: "That is a host's code. Scan the one that your guest's phone shows after it has scanned yours.",
      reply: notAReply,
      server: notAReply,
      site: notAReply,
      unknown: notAReply,
      damaged,
      newer,
    } satisfies Record<Misreading | "stale", string>,
  },
  guest: {
    title: "Join a table",
    whyCamera: "The camera reads the host's code, and lets the phones find each other. No picture is kept or sent.",
    whyCameraStill:
      "The browser lets phones find each other only if this page may use the camera. It is on for a moment, and no picture is kept or sent.",
    scan: "Scan the code on the host's phone",
    whereIsIt: "The host taps “Invite a phone” to show it.",
    show: "Now let the host scan this code",
    wait: "The host taps “They have scanned it”, and points their phone at yours.",
    overdue:
      "Has the host scanned it, and nothing happened? Each code is for one guest, so start again with the host's newest.",
    badLink: "This link cannot be used",
    wrong: {
      used: "You have used that code already. Ask the host for a new one.",
      own: "That code is for this phone's own table. It is for your guest's phone to scan.",
      reply: "That is another guest's code. Scan the one on the host's phone.",
      invitation: "Ask the host for a new code.",
      server: "That is a link to a table on a computer. Open it with the phone's own camera app, or in the browser.",
      site: "That is only the site's address. Ask the host to tap “Invite a phone”, and scan that code.",
      unknown: "That is not a table's code. Ask the host to tap “Invite a phone”, and scan that code.",
      damaged,
      newer,
    } satisfies Record<Misreading | "used" | "own", string>,
  },
  away: {
    one: (name: string) => `${name} is not connected.`,
    several: (names: string) => `${names} are not connected.`,
    showCode: "Show a code",
    hide: "Hide this",
  },
  advice: [
    "Put both phones on the same Wi-Fi or hotspot.",
    "Turn off mobile data and any VPN, on both.",
    "A guest network, as in a hotel or café, keeps phones apart. Use a phone's hotspot.",
    "Allow the camera on both phones, even if you paste the codes.",
    "On an iPhone, allow the browser in Settings, Privacy, Local Network.",
  ],
  help: {
    topics: [
      {
        title: "How to join",
        text: "The host taps “Invite a phone”. The guest taps “Join a table” and scans the host's code. Then the host scans the code that appears on the guest's phone. Each guest needs a new code.",
      },
      {
        title: "Be on one network",
        text: "All the phones must be on one Wi-Fi or one hotspot, which needs no internet. A guest network, as in a hotel or café, keeps phones apart: use a phone's hotspot instead. If the host's own hotspot does not work, try another phone's.",
      },
      {
        title: "Turn off mobile data and VPNs",
        text: "Both lead away from the home network. If the phone asks whether to stay on a network with no internet, say yes.",
      },
      {
        title: "Allow the camera",
        text: "Without it, the browser hides the phone's address, and on a hotspot the phones may not find each other. If you refused it, tap the sign beside the site's address and allow it. On an iPhone, also allow the browser in Settings, Privacy, Local Network.",
      },
      {
        title: "If the code will not scan",
        text: "Make the screen brighter, wipe the camera, and hold the phones about a hand apart. Or send both codes as text, and paste them.",
      },
      {
        title: "If a phone drops out",
        text: "A phone that locks, or leaves the page, may lose its link. Nothing is lost: the host shows a new code, and the guest scans it and is back in the same seat. If the host's page closes, open the table again from the front page, and invite each guest again.",
      },
      {
        title: "A TV or a laptop as the big screen",
        text: "Join with it as a guest does. Then choose “Just watch”, and “Big screen”.",
      },
    ],
    firstTime: {
      title: "A friend who has never opened this site",
      text: "Each phone must open the site once with the internet, in the browser that it will play in. This code leads there.",
    },
  },
};
