/**
 * Makes a link between two phones from one offer and one answer, with no server of any kind.
 *
 * The guest has both halves minutes before the host has. If the guest began the encrypted handshake, as an answerer
 * usually does, its tries would come ever further apart and then stop. So the host begins it.
 */
import type { Pipe } from "../links/pipe";
import { pipeOver } from "./channel-pipe";
import { describe, type Peer, peerIn, type Role } from "./sdp";

/** Why this phone cannot make a code. */
export type Obstacle = "no_network" | "no_webrtc";

/** This phone's end of a link that has not formed yet. */
export interface Attempt {
  peer: Peer;
  /** Resolves once the link has formed. */
  linked: Promise<Pipe>;
  /** Resolves if the browser reports a failure. Some browsers can still form the link afterwards. */
  failed: Promise<void>;
  /** Does nothing once the link has formed. */
  giveUp(): void;
}

export interface Offer extends Attempt {
  accept(guest: Peer): Promise<void>;
}

/** Some browsers never say that they have found all their addresses. */
const GATHERING_MS = { withSome: 2000, withNone: 6000 };
/** A browser takes a moment to notice a network that has just been joined. */
const NOTICING_MS = 2500;

const ownPeer = (connection: RTCPeerConnection): Peer => peerIn(connection.localDescription?.sdp ?? "");

function gathered(connection: RTCPeerConnection): Promise<void> {
  return new Promise((resolve) => {
    const look = () => connection.iceGatheringState === "complete" && resolve();
    connection.onicegatheringstatechange = look;
    look();
    setTimeout(() => ownPeer(connection).addresses.length > 0 && resolve(), GATHERING_MS.withSome);
    setTimeout(resolve, GATHERING_MS.withNone);
  });
}

async function attempt(
  longest: number,
  negotiate: (connection: RTCPeerConnection) => Promise<void>,
  mayRetry = true,
): Promise<(Attempt & { connection: RTCPeerConnection }) | Obstacle> {
  let made: RTCPeerConnection | undefined;
  try {
    const connection = new RTCPeerConnection({ iceServers: [] });
    made = connection;
    const channel = connection.createDataChannel("table", { negotiated: true, id: 0 });
    let pipe: Pipe | undefined;
    const linked = new Promise<Pipe>((resolve) => {
      channel.onopen = () => {
        pipe ??= pipeOver(connection, channel, longest);
        resolve(pipe);
      };
    });
    const failed = new Promise<void>((resolve) => {
      const look = () => [connection.connectionState, connection.iceConnectionState].includes("failed") && resolve();
      connection.onconnectionstatechange = connection.oniceconnectionstatechange = look;
    });
    await negotiate(connection);
    await gathered(connection);
    const peer = ownPeer(connection);
    if (peer.addresses.length > 0)
      return { connection, peer, linked, failed, giveUp: () => pipe ?? connection.close() };
    const wasQuick = connection.iceGatheringState === "complete";
    connection.close();
    if (!wasQuick || !mayRetry) return "no_network";
    await new Promise((resolve) => setTimeout(resolve, NOTICING_MS));
    return attempt(longest, negotiate, false);
  } catch {
    made?.close();
    return "no_webrtc";
  }
}

/** `longest` bounds the texts that the guest may send. */
export async function makeOffer(longest: number): Promise<Offer | Obstacle> {
  const made = await attempt(longest, async (own) => own.setLocalDescription(await own.createOffer()));
  if (typeof made === "string") return made;
  const accept = (guest: Peer) =>
    made.connection.setRemoteDescription({ type: "answer", sdp: describe(guest, "passive") });
  return { ...made, accept };
}

/** `longest` bounds the texts that the host may send. */
export async function makeAnswer(host: Peer, longest: number): Promise<Attempt | Obstacle> {
  const answerTo = (role: Role) =>
    attempt(longest, async (own) => {
      await own.setRemoteDescription({ type: "offer", sdp: describe(host, role) });
      const { sdp = "" } = await own.createAnswer();
      await own.setLocalDescription({ type: "answer", sdp: sdp.replace("a=setup:active", "a=setup:passive") });
    });
  const made = await answerTo("active");
  // Older browsers refuse an offer that has chosen its role, but let the answer's role be edited.
  return made === "no_webrtc" ? answerTo("actpass") : made;
}
