/** Small things that the lobby and the game share. */
import unplugged from "icon:wifi-slash-bold";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Connection } from "../../connection/connection";
import type { MemberInfo, Room } from "../../connection/protocol";
import { edition } from "../../edition";
import { Button, type ButtonLook } from "../../pieces/button";
import { announce } from "../../pieces/notices";
import { Icon } from "../../pieces/picture";
import { words } from "../../words";
import "./parts.css";

export interface RoomProps {
  connection: Connection;
  room: Room;
}

export const membersOf = (room: Room, ids: readonly (number | null)[]): MemberInfo[] =>
  ids.flatMap((id) => room.members.filter((member) => member.id === id));

/** The member at whose phone this one plays. */
export const phoneOf = (member: MemberInfo): number => member.guest_of ?? member.id;

/** Says that the link is down, for as long as it is. */
export function LinkNote({ connection }: { connection: Connection }) {
  const down = connection.state.value !== "up";
  const wasDown = useRef(false);
  useEffect(() => {
    if (wasDown.current && !down) announce(words().link.back);
    wasDown.current = down;
  }, [down]);
  if (!down) return null;
  const text = words().link.down;
  return (
    <p class="warning-strip link-note" role="alert" data-testid="link-down">
      <Icon of={unplugged} />{" "}
      {edition.LinkDown ? <edition.LinkDown code={connection.code}>{text}</edition.LinkDown> : text}
    </p>
  );
}

/** For what cannot be undone. */
export function SureButton(props: ButtonLook & { onClick(): void; testId: string }) {
  const [asked, setAsked] = useState(false);
  return (
    <Button {...props} tone={asked ? "danger" : "plain"} onClick={asked ? props.onClick : () => setAsked(true)}>
      {asked ? words().member.sure : props.children}
    </Button>
  );
}

/** How many will play, once bots have filled the seats that the game needs. */
export const playersAtTheDeal = ({ seats, player_counts }: Room): number =>
  player_counts?.find((count) => count >= seats.length) ?? seats.length;
