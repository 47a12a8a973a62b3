/**
 * Whether the browser may translate the page.
 *
 * A translator swaps each text node for an element of its own. Preact goes on writing to the old node, so text that
 * should change freezes. Translation is therefore refused in index.html, and allowed only where the text stands still.
 */
import { language } from "../words/language";

/** Allows translation until the returned function is called. */
export function allowTranslation(): () => void {
  const refusal = document.querySelector('meta[content="notranslate"]');
  refusal?.remove();
  document.body.removeAttribute("translate");

  // Choosing another language is the one thing that changes such a page. Chrome's translator leaves <font> elements.
  const first = language.peek();
  const stopWatching = language.subscribe((chosen) => {
    if (chosen !== first && document.querySelector("font")) location.reload();
  });

  return () => {
    stopWatching();
    document.body.setAttribute("translate", "no");
    if (refusal) document.head.append(refusal);
  };
}
