/** Where a phone can be reached. A browser hides its real address behind an mDNS name unless it has the camera. */

/** In the order of their numbers in a code. */
export const ADDRESS_KINDS = ["ipv4", "ipv6", "mdns"] as const;
export const HEX_DIGITS = { ipv4: 8, ipv6: 32, mdns: 32 };

export interface Address {
  kind: (typeof ADDRESS_KINDS)[number];
  /** In lower case, with no dots, colons or dashes. */
  hex: string;
  port: number;
}

const MOST_SHORT = 4;
const MOST_LONG = 2;
export const MOST_ADDRESSES = MOST_SHORT + MOST_LONG;

/** Whether another phone could be there. A code must not aim a browser at itself, at a group or at a service's port. */
export function isUsable({ kind, hex, port }: Address): boolean {
  const first = Number.parseInt(hex.slice(0, 2), 16);
  if (port < 1024) return false;
  if (kind === "ipv4") return first !== 0 && first !== 127 && first < 224 && !hex.startsWith("a9fe");
  return kind === "mdns" || (first >= 0x20 && first <= 0xfd);
}

function ipv6InFull(host: string): string {
  const [start = "", end = ""] = host.split("::").map((half) =>
    half
      .split(":")
      .map((group) => group.padStart(4, "0"))
      .join(""),
  );
  return start + end.padStart(HEX_DIGITS.ipv6 - start.length, "0");
}

/** From a candidate of this browser's own. */
export function readAddress(host: string, port: number): Address | null {
  if (/^\d+(\.\d+){3}$/.test(host)) {
    const bytes = host.split(".").map((byte) => Number(byte).toString(16).padStart(2, "0"));
    return { kind: "ipv4", hex: bytes.join(""), port };
  }
  if (/^[\da-f-]{36}\.local$/.test(host)) return { kind: "mdns", hex: host.slice(0, 36).replace(/-/g, ""), port };
  return /^[\da-f:]+$/.test(host) ? { kind: "ipv6", hex: ipv6InFull(host), port } : null;
}

export function hostOf({ kind, hex }: Address): string {
  if (kind === "mdns") return hex.replace(/(.{8})(.{4})(.{4})(.{4})(.{12})/, "$1-$2-$3-$4-$5.local");
  if (kind === "ipv6") return (hex.match(/.{4}/g) ?? []).join(":");
  return (hex.match(/../g) ?? []).map((byte) => Number.parseInt(byte, 16)).join(".");
}

/** As many as keep a code easy to scan. Those in 192.168, as most homes and hotspots have, come first. */
export function bestOf(addresses: readonly Address[]): Address[] {
  const usable = addresses.filter(isUsable);
  const isAtHome = ({ hex }: Address) => Number(hex.startsWith("c0a8"));
  const short = usable.filter(({ kind }) => kind === "ipv4").sort((one, other) => isAtHome(other) - isAtHome(one));
  const long = usable.filter(({ kind }) => kind !== "ipv4");
  return [...short.slice(0, MOST_SHORT), ...long.slice(0, MOST_LONG)];
}
