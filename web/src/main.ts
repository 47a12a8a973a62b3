import { serverTransport } from "./connection/server-transport";
import { start } from "./start";

start(serverTransport, { pages: { host: () => import("./screens/host/host") } });
