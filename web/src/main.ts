import { serverTransport } from "./connection/server-transport";
import { start } from "./start";

start(serverTransport);
