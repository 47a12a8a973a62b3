import { serverTransport } from "./connection/server-transport";
import { PocketLink } from "./fallback/pocket-link";
import { start } from "./start";

start(serverTransport, { FrontNote: PocketLink, pages: { host: () => import("./screens/host/host") } });
