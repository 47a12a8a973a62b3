/** Which page an address shows. All but the front page are fetched when they are wanted. */
import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { path } from "../browser/route";
import { edition } from "../edition";
import { Notices } from "../pieces/notices";
import { hiddenIf, useIsCovered } from "../pieces/sheet";
import { useFetched, withWords } from "./fetched";
import { Front } from "./front/front";
import { Waiting } from "./page";

export const loadTablePage = () => import("./table/table-page");
const loadFamily = () => import("./family/page");
const loadReview = () => import("./review");
const loadGuide = () => import("./guide/guide");
const loadDaily = () => import("./daily");
const loadReading = () => import("./reading");

export interface Address {
  section: string;
  id: string;
  rest: string;
}

function readAddress(): Address {
  const [, section = "", id = "", rest = ""] = path.value.split("/");
  return { section: section.toLowerCase(), id, rest: rest.toLowerCase() };
}

const PAGES = { t: loadTablePage, f: loadFamily, g: loadReview, guide: loadGuide, daily: loadDaily };

const loaderFor = ({ section }: Address): (() => Promise<{ default: FunctionComponent<Address> }>) =>
  new Map(Object.entries({ ...PAGES, ...edition.pages })).get(section) ?? loadReading;

/** Starts on the page's code while the words are still on their way. */
export function warmUp(): void {
  const address = readAddress();
  if (address.section) loaderFor(address)().catch(() => undefined);
}

const MINUTE_MS = 60_000;
const PHONE_IDLE_MS = 30 * MINUTE_MS;
/** Nobody touches the big screen, so it stays on for an evening. */
const BIG_SCREEN_IDLE_MS = 5 * 60 * MINUTE_MS;

/** Keeps the screen on at a table, and in a helper for real cards. */
function useAwake({ section, rest }: Address): void {
  useEffect(() => {
    if (section !== "t" && section !== "helper") return;
    const idleMs = rest === "screen" ? BIG_SCREEN_IDLE_MS : PHONE_IDLE_MS;
    const awake = import("../browser/awake").then(
      ({ keepAwake }) => keepAwake(idleMs),
      () => undefined,
    );
    return () => void awake.then((stop) => stop?.());
  }, [section, rest]);
}

function Fetched(address: Address) {
  useAwake(address);
  const page = useFetched(() => withWords(loaderFor(address)()), address.section);
  return page.value ? <page.value {...address} /> : <Waiting for={page} />;
}

export function App() {
  const address = readAddress();
  const hidden = hiddenIf(useIsCovered());
  return (
    <>
      <div class="app" {...hidden}>
        {address.section ? <Fetched key={path.value} {...address} /> : <Front />}
      </div>
      {edition.Overlay && <edition.Overlay />}
      <Notices />
    </>
  );
}
