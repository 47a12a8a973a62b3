/** Which page an address shows. All but the front page are fetched when they are wanted. */
import { path } from "../browser/route";
import { Notices } from "../pieces/notices";
import { hiddenIf, useIsCovered } from "../pieces/sheet";
import { useFetched } from "./fetched";
import { Front } from "./front/front";
import { Waiting } from "./page";

export const loadTablePage = () => import("./table/table-page");
const loadReview = () => import("./review");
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

const loaderFor = ({ section }: Address) =>
  section === "t" ? loadTablePage : section === "g" ? loadReview : loadReading;

/** Starts on the page's code while the words are still on their way. */
export function warmUp(): void {
  const address = readAddress();
  if (address.section) loaderFor(address)().catch(() => undefined);
}

function Fetched(address: Address) {
  const page = useFetched(loaderFor(address), address.section);
  return page.value ? <page.value.default {...address} /> : <Waiting for={page} />;
}

export function App() {
  const address = readAddress();
  return (
    <>
      <div class="app" {...hiddenIf(useIsCovered())}>
        {address.section ? <Fetched key={path.value} {...address} /> : <Front />}
      </div>
      <Notices />
    </>
  );
}
