import { effect, type Signal, signal } from "@preact/signals";
import { recall, remember } from "./storage";

function preference<T>(key: string, fallback: T): Signal<T> {
  const chosen = signal(recall(key, fallback));
  effect(() => remember(key, chosen.value));
  return chosen;
}

export const preferences = {
  theme: preference<"auto" | "light" | "dark">("theme", "auto"),
  muted: preference("muted", false),
  largeCards: preference("large-cards", false),
  confirm: preference("confirm", false),
  /** Whether the tables that this browser makes are calm. */
  calm: preference("calm", false),
  name: preference("name", ""),
  /** -1 until one is picked. */
  portrait: preference("portrait", -1),
};

function mediaSignal(query: string): Signal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.onchange = () => {
    matches.value = media.matches;
  };
  return matches;
}

const prefersDark = mediaSignal("(prefers-color-scheme: dark)");
export const reducedMotion = mediaSignal("(prefers-reduced-motion: reduce)");

effect(() => {
  const page = document.documentElement;
  const theme = preferences.theme.value;
  page.dataset.theme = theme === "dark" || (theme === "auto" && prefersDark.value) ? "dark" : "light";
  page.classList.toggle("large-cards", preferences.largeCards.value);
});
