export { findCode, writeCode } from "../../src/pocket/pairing/codes";
export { makeAnswer, makeOffer } from "../../src/pocket/pairing/handshake";
export { describe, peerIn } from "../../src/pocket/pairing/sdp";
