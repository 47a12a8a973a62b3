/** The little of a session description that differs between phones, and a whole description made again from it. */
import { type Address, bestOf, hostOf, readAddress } from "./addresses";

/** One end of a link. */
export interface Peer {
  ufrag: string;
  password: string;
  /** The SHA-256 of its certificate, in hex. */
  fingerprint: string;
  addresses: Address[];
}

/** Who begins the encrypted handshake: `active` does, and `actpass` leaves the choice to the other end. */
export type Role = "active" | "passive" | "actpass";

const HOST_CANDIDATE = /^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ host/gm;
const TOP_PRIORITY = 2_122_260_223;

/** From this browser's own description. */
export function peerIn(sdp: string): Peer {
  const field = (name: string) => new RegExp(`^a=${name}(\\S+)`, "mi").exec(sdp)?.[1] ?? "";
  const candidates = [...sdp.toLowerCase().matchAll(HOST_CANDIDATE)];
  return {
    ufrag: field("ice-ufrag:"),
    password: field("ice-pwd:"),
    fingerprint: field("fingerprint:sha-256 ").replace(/:/g, "").toLowerCase(),
    addresses: bestOf(candidates.flatMap(([, host = "", port]) => readAddress(host, Number(port)) ?? [])),
  };
}

/** It never says that the candidates have ended, since the other phone may yet call from an address that it did not name. */
export function describe(peer: Peer, role: Role): string {
  const candidates = peer.addresses.map(
    (address, index) =>
      `a=candidate:${index + 1} 1 udp ${TOP_PRIORITY - 256 * index} ${hostOf(address)} ${address.port} typ host`,
  );
  const lines = [
    "v=0",
    "o=- 1 1 IN IP4 0.0.0.0",
    "s=-",
    "t=0 0",
    "a=group:BUNDLE 0",
    "m=application 9 UDP/DTLS/SCTP webrtc-datachannel",
    "c=IN IP4 0.0.0.0",
    "a=mid:0",
    `a=ice-ufrag:${peer.ufrag}`,
    `a=ice-pwd:${peer.password}`,
    "a=ice-options:trickle",
    `a=fingerprint:sha-256 ${peer.fingerprint.toUpperCase().replace(/..(?!$)/g, "$&:")}`,
    `a=setup:${role}`,
    "a=sctp-port:5000",
    ...candidates,
  ];
  return `${lines.join("\r\n")}\r\n`;
}
