/** Where the client was served from, and as which of its two editions. A worker may import this too. */

/** The pocket site's static files, as against the client of a Dorehami server. */
export const isPocket = import.meta.env.MODE === "pocket";

/** The folder that holds the front page. Every script is in `assets/` below it. */
export const root = new URL(/* @vite-ignore */ "../", import.meta.url);
