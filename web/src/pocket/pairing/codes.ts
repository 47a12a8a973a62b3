/**
 * The two codes: the host's *invitation* and the guest's *reply*. docs/pairing.md has their format.
 *
 * A code may be anybody's work. Each field is read as a number or as places in an alphabet, so none can hold a line
 * break or anything else that would mean something in a session description.
 */
import { ADDRESS_KINDS, type Address, HEX_DIGITS, isUsable, MOST_ADDRESSES } from "./addresses";
import { BitReader, BitWriter, check } from "./bits";
import type { Peer } from "./sdp";

export interface Invitation {
  kind: "invitation";
  peer: Peer;
  table: string;
  /** Empty unless a seat is being moved. */
  ticket: string;
}

export interface Reply {
  kind: "reply";
  peer: Peer;
  /** The id of the invitation that it answers. */
  answers: string;
}

export type Code = Invitation | Reply;

/** Why a text is not the code that was wanted. */
export type Misreading = "invitation" | "reply" | "damaged" | "newer" | "server" | "site" | "unknown";

const VERSION = "1";
const MARKS = { invitation: "I", reply: "R" };
const CODE = /(?=(DH([1-9])([IR]))([A-Z2-7]{8,600}))/g;
const LONGEST_TEXT = 20_000;

const ALPHANUMERIC = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const ICE_SIGNS = `${ALPHANUMERIC}+/`;
const TICKET_SIGNS = `${ALPHANUMERIC}-_`;
const FINGERPRINT_DIGITS = 64;
const ID_DIGITS = 6;
const TABLE_BITS = 34;

/** Each invitation has a certificate of its own, so its fingerprint begins with an id that costs nothing. */
export const idOf = ({ peer }: Invitation): string => peer.fingerprint.slice(0, ID_DIGITS);

function writePeer(bits: BitWriter, peer: Peer): void {
  check(peer.fingerprint.length === FINGERPRINT_DIGITS, "fingerprint");
  bits.text(peer.ufrag, ICE_SIGNS);
  bits.text(peer.password, ICE_SIGNS);
  bits.hex(peer.fingerprint);
  bits.number(peer.addresses.length, 3);
  for (const { kind, hex, port } of peer.addresses) {
    bits.number(ADDRESS_KINDS.indexOf(kind), 2);
    bits.hex(hex);
    bits.number(port, 16);
  }
}

export function writeCode(code: Code): string {
  const bits = new BitWriter();
  writePeer(bits, code.peer);
  if (code.kind === "reply") bits.hex(code.answers);
  else {
    bits.number(Number(code.table), TABLE_BITS);
    bits.text(code.ticket, TICKET_SIGNS);
  }
  return bits.seal(`DH${VERSION}${MARKS[code.kind]}`);
}

function readAddress(bits: BitReader): Address {
  const kind = ADDRESS_KINDS[bits.number(2)];
  check(kind, "kind of address");
  const address = { kind, hex: bits.hex(HEX_DIGITS[kind]), port: bits.number(16) };
  check(isUsable(address), "address");
  return address;
}

function readPeer(bits: BitReader): Peer {
  const [ufrag, password] = [bits.text(ICE_SIGNS), bits.text(ICE_SIGNS)];
  check(ufrag.length >= 4 && password.length >= 22, "password");
  const fingerprint = bits.hex(FINGERPRINT_DIGITS);
  const length = bits.number(3);
  check(length >= 1 && length <= MOST_ADDRESSES, "number of addresses");
  return { ufrag, password, fingerprint, addresses: Array.from({ length }, () => readAddress(bits)) };
}

function readFields(bits: BitReader, mark: string): Code {
  const peer = readPeer(bits);
  if (mark === MARKS.reply) return { kind: "reply", peer, answers: bits.hex(ID_DIGITS) };
  const table = String(bits.number(TABLE_BITS));
  check(/^\d{6,10}$/.test(table), "table");
  return { kind: "invitation", peer, table, ticket: bits.text(TICKET_SIGNS) };
}

function readMatch([, heading = "", version, mark = "", letters = ""]: RegExpMatchArray): Code | Misreading {
  if (version !== VERSION) return "newer";
  try {
    const bits = new BitReader(letters);
    const code = readFields(bits, mark);
    bits.checkSeal(heading);
    return code;
  } catch {
    return "damaged";
  }
}

/** The last code of the wanted kind in a text, which may be a link to any site, or a piece of a chat. */
export function findCode<Kind extends Code["kind"]>(text: string, wanted: Kind): (Code & { kind: Kind }) | Misreading {
  const plain = text
    .slice(-LONGEST_TEXT)
    .replace(/[\s\p{Cf}]/gu, "")
    .toUpperCase();
  const found = [...plain.matchAll(CODE)].map(readMatch).reverse();
  const codes = found.filter((code) => typeof code !== "string");
  const code = codes.find((code): code is Code & { kind: Kind } => code.kind === wanted);
  if (code) return code;
  const misreading = codes[0]?.kind ?? found.find((code) => typeof code === "string");
  if (misreading) return misreading;
  if (/#\/(JOIN|T\/\d+)/.test(plain)) return "site";
  return /\/T\/\d{6,10}/.test(plain) ? "server" : "unknown";
}
