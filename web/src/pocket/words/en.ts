export default {
  otherTables: "Other tables on this phone",
  offline: {
    title: "With no internet",
    keep: (megabytes: string) => `Keep it for offline play (${megabytes} MB)`,
    keeping: "Saving the last files for offline play…",
    ready: "Ready to play with no internet",
    guestReady: "You can already join another phone's table with no internet.",
    cannotKeep: "This page cannot be kept for offline play. That needs an https address, outside a private tab.",
    install: "Put it on the home screen",
    installByHand: "To find it again, choose “Add to Home screen” in the browser's menu.",
  },
  runtime: {
    title: "Bringing the games to this phone",
    why: (megabytes: string) => `This is ${megabytes} MB, just once. After that the games and bots run on this phone.`,
    soFar: (done: string, all: string) => `${done} of ${all} MB`,
    stalled: "The internet has dropped. It will go on by itself from where it stopped.",
    newVersion: "Get the new version",
    notNow: "Not now",
    starting: "Laying the table…",
  },
  guest: {
    join: "Join a table",
    cutOff: "The link to the host's phone is lost.",
    scanAgain: "Scan again",
    unlinked: "This table is on another phone. Scan its code again, and you are back in your own seat.",
  },
  refusals: {
    unreachable: "The host's phone cannot be reached, or the internet has dropped.",
    no_such_table: "That table is not on this phone.",
    no_such_game: "That game is kept on the host's phone. Join their table to see it.",
    not_saved: "The host's phone could not save that, so it was not done. It may be out of space.",
    unavailable: "The host's phone cannot read the table now. Try again in a moment.",
    bad_version: "The two phones have different versions. Open the site on both with the internet, twice.",
    bad_message: "The host's phone did not understand that. It may have an older version.",
    too_large: "That is too large.",
    server_fault: "That failed. Nothing is lost.",
    no_runtime: "The games are not on this phone yet. What has arrived is kept.",
    runtime_gone:
      "The site has a newer version, and this one's files are gone. Close its other tabs. Your games are kept.",
    too_old:
      "This browser is too old to run a table. That needs Chrome 95, Safari 16.4 or Firefox 114. You can still join another phone's table.",
    cannot_start: "The games could not start on this phone. Close other apps and tabs, and try again.",
    storage_full: "This phone is out of space, so nothing new can be saved. Free some space, and the game goes on.",
    storage_blocked:
      "This browser does not let the site save anything, so it cannot run a table. Leave the private tab, or allow the site's data.",
    storage_newer: "A newer version of the site has used this phone's games. Close every tab of it, and open it again.",
  },
};
