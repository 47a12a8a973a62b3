/** Burns down for so many seconds. With none, there is no fuse. */
export function Fuse({ seconds }: { seconds: number | null }) {
  return seconds === null ? null : <span class="moth-fuse" style={{ animationDuration: `${seconds}s` }} />;
}
