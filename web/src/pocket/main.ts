/** The pocket site: the usual client, with its tables in this browser or on another phone. */
import { path } from "../browser/route";
import { covers } from "../games/registry";
import { loadTablePage } from "../screens/app";
import { lazily } from "../screens/lazily";
import { start } from "../start";
import { familiesElsewhere, hosts, isGuestAt } from "./hosts";
import { keepSite, letNewVersionIn } from "./offline/versions";
import { checkRuntime, layingTable, needRuntime } from "./readiness";
import { JoinButton, LinkDown } from "./screens/joining";
import { OfflineNote } from "./screens/offline-note";
import { Overlay } from "./screens/overlay";
import { recoverSeats } from "./seats";
import { loadOwnTables, pocketTransport } from "./transport";
import { words } from "./words";
import "./screens/pocket.css";

const loadBeforeTable = () => import("./screens/before-table");

/** Starts Python and loads the games while the player is still choosing. */
async function warmUp(): Promise<void> {
  if (!(await checkRuntime()) || path.peek() !== "/") return;
  const { ownTables, startWorker } = await loadOwnTables();
  const isChoosing = () => path.peek() === "/" && !layingTable.peek();
  await Promise.all([startWorker(), loadTablePage(), loadBeforeTable()]);
  for (const { id } of covers) if (isChoosing()) await ownTables.call(["warm", id, ""], "");
}

const versionIsSettled = letNewVersionIn();
versionIsSettled.then(warmUp).catch(() => undefined);
versionIsSettled.then(keepSite);
// Whoever puts the site on the home screen means to play it there, network or none.
addEventListener("appinstalled", () => needRuntime().catch(() => undefined));

start(
  pocketTransport,
  {
    Join: JoinButton,
    FrontNote: OfflineNote,
    Overlay,
    BeforeTable: lazily(loadBeforeTable),
    Invite: lazily(() => import("./pairing/invite")),
    LinkDown,
    AwayNotice: lazily(() => import("./pairing/away")),
    FamilyInvite: lazily(() => import("./screens/family-invite")),
    FamilyElsewhere: lazily(() => import("./screens/family-elsewhere")),
    HelpTopics: lazily(() => import("./pairing/help")),
    pages: { join: () => import("./pairing/join-page") },
    refusals: () => words().refusals,
    // A phone freezes the tab that is left behind, and every guest's link with it.
    isBoundToTab: (code) => isGuestAt(code) || matchMedia("(pointer: coarse)").matches,
    isFamilyElsewhere: (id) => familiesElsewhere.has(id),
    canReach: (family, code) => !familiesElsewhere.has(family) || hosts.value.has(code),
  },
  Promise.all([versionIsSettled, recoverSeats()]),
);
