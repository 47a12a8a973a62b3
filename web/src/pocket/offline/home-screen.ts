/** Putting the site on the home screen. */
import { signal } from "@preact/signals";

/** Shows the browser's own question. Null where the browser has none to show, as on an iPhone. */
export const askToInstall = signal<(() => void) | null>(null);

export const isOnHomeScreen = signal(matchMedia("(display-mode: standalone)").matches);

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  askToInstall.value = () => {
    askToInstall.value = null;
    (event as Event & { prompt(): void }).prompt();
  };
});

addEventListener("appinstalled", () => {
  isOnHomeScreen.value = true;
});
