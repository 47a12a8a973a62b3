/** The page that the worker shows while the server does not answer. It needs no other file. */
import tokens from "../look/tokens.css?inline";
import styles from "./notice.css?inline";
import { en, fa } from "./words";

/** The query of a front page that waits for the server for as long as the browser will. */
export const WAIT = "?wait";

const LOOK_AGAIN_MS = 3000;
/** Time for the notice to be drawn, since a page that is reloading may draw no more. */
const DRAWING_MS = 200;

const GOING_ON = {
  silent: `setTimeout(() => location.reload(), ${DRAWING_MS});`,
  down: `setTimeout(async function look() {
    const answer = await fetch(location.href, { method: "HEAD", cache: "no-store" }).catch(() => null);
    if (answer?.ok) location.reload();
    else setTimeout(look, ${LOOK_AGAIN_MS});
  }, ${LOOK_AGAIN_MS});`,
};

const say = (key: keyof typeof en): string => `${fa[key]}<small lang="en" dir="ltr">${en[key]}</small>`;

export function notice(trouble: "silent" | "down", root: URL): Response {
  const nonce = crypto.getRandomValues(new Uint32Array(4)).join("");
  const page = `<!doctype html>
<html lang="fa" dir="rtl">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${fa[trouble]}</title>
<link rel="icon" href="data:,">
<style nonce="${nonce}">${tokens}${styles}</style>
<main data-testid="server-${trouble}">
  <h1>${say(trouble)}</h1>
  <p>${say("goesOn")}</p>
  <button type="button" data-testid="try-again">${say("tryAgain")}</button>
  <a href="${root.pathname}pocket/" data-testid="play-here">${say("playHere")}</a>
</main>
<script nonce="${nonce}">
  document.querySelector("button").onclick = () => {
    if (location.pathname === ${JSON.stringify(root.pathname)}) history.replaceState(null, "", "${WAIT}" + location.hash);
    location.reload();
  };
  ${GOING_ON[trouble]}
</script>`;
  const own = `script-src 'nonce-${nonce}'; style-src 'nonce-${nonce}'; img-src data:; connect-src 'self'`;
  const headers = {
    "content-type": "text/html; charset=utf-8",
    "content-security-policy": `default-src 'none'; base-uri 'none'; frame-ancestors 'none'; ${own}`,
    "cache-control": "no-store",
  };
  return new Response(page, { status: 503, headers });
}
