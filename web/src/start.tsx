import "./look/base.css";
import "./browser/tab-icon";
import { render } from "preact";
import { type Transport, TransportContext } from "./connection/transport";
import { type Edition, edition } from "./edition";
import { App, warmUp } from "./screens/app";
import { loadWords } from "./words/language";

/** Shows the client in the page, once `before` is done. It reaches every table through this transport. */
export function start(transport: Transport, differences: Edition = {}, before?: Promise<unknown>): void {
  Object.assign(edition, differences);
  document.documentElement.dataset.started = "";
  warmUp();
  const app = (
    <TransportContext.Provider value={transport}>
      <App />
    </TransportContext.Provider>
  );
  Promise.resolve(before)
    .then(() => loadWords())
    .then(
      () => render(app, document.getElementById("app") as HTMLElement),
      () => document.getElementById("not-loaded")?.removeAttribute("hidden"),
    );
}
