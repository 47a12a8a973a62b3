import "./look/base.css";
import { render } from "preact";
import { type Transport, TransportContext } from "./connection/transport";
import { App, warmUp } from "./screens/app";
import { loadWords } from "./words/language";

/** Shows the client in the page. It reaches every table through this transport. */
export function start(transport: Transport): void {
  document.documentElement.dataset.started = "";
  warmUp();
  const app = (
    <TransportContext.Provider value={transport}>
      <App />
    </TransportContext.Provider>
  );
  loadWords().then(
    () => render(app, document.getElementById("app") as HTMLElement),
    () => document.getElementById("not-loaded")?.removeAttribute("hidden"),
  );
}
