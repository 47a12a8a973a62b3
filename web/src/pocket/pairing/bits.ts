/** Fields of any width, written as letters that a QR code holds compactly and that no messenger changes. */

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";
const LETTER_BITS = 5;
const CHECKSUM_BITS = 20;

const inBinary = (value: number, width: number): string => value.toString(2).padStart(width, "0");

/** The top bits of FNV-1a. */
function checksum(text: string): number {
  let hash = 0x811c9dc5;
  for (const sign of text) hash = Math.imul(hash ^ sign.charCodeAt(0), 0x01000193);
  return hash >>> (32 - CHECKSUM_BITS);
}

/** Throws unless the condition holds. */
export function check(condition: unknown, what: string): asserts condition {
  if (!condition) throw new RangeError(`A pairing code cannot have this ${what}.`);
}

export class BitWriter {
  private bits = "";

  number(value: number, width: number): void {
    check(Number.isInteger(value) && value >= 0 && value < 2 ** width, "number");
    this.bits += inBinary(value, width);
  }

  /** Its length, and then each sign's place in an alphabet of 64. */
  text(text: string, alphabet: string): void {
    this.number(text.length, 6);
    for (const sign of text) this.number(alphabet.indexOf(sign), 6);
  }

  hex(digits: string): void {
    for (const digit of digits) this.number(Number.parseInt(digit, 16), 4);
  }

  /** The heading and the letters, which end in a checksum of both. */
  seal(heading: string): string {
    this.number(checksum(heading + this.bits), CHECKSUM_BITS);
    const groups = this.bits.match(/.{1,5}/g) ?? [];
    return heading + groups.map((group) => LETTERS[Number.parseInt(group.padEnd(LETTER_BITS, "0"), 2)]).join("");
  }
}

/** Reads what `BitWriter` wrote, and throws if that is cut short. Letters after the checksum are ignored. */
export class BitReader {
  private readonly bits: string;
  private place = 0;

  constructor(letters: string) {
    this.bits = Array.from(letters, (letter) => inBinary(LETTERS.indexOf(letter), LETTER_BITS)).join("");
  }

  number(width: number): number {
    this.place += width;
    check(this.place <= this.bits.length, "length");
    return Number.parseInt(this.bits.slice(this.place - width, this.place), 2);
  }

  text(alphabet: string): string {
    return Array.from({ length: this.number(6) }, () => alphabet[this.number(6)]).join("");
  }

  hex(digits: number): string {
    return Array.from({ length: digits }, () => this.number(4).toString(16)).join("");
  }

  checkSeal(heading: string): void {
    const expected = checksum(heading + this.bits.slice(0, this.place));
    check(this.number(CHECKSUM_BITS) === expected, "checksum");
  }
}
