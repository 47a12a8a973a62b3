import "./look/base.css";
import { render } from "preact";
import { App, warmUp } from "./screens/app";
import { loadWords } from "./words/language";

document.documentElement.dataset.started = "";
warmUp();
loadWords().then(
  () => render(<App />, document.getElementById("app") as HTMLElement),
  () => document.getElementById("not-loaded")?.removeAttribute("hidden"),
);
