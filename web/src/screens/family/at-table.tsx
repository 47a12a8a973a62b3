/** What every table's page has of families. The rest is fetched only for a member, or at a tap. */
import hearth from "icon:house-line-fill";
import { useLayoutEffect, useState } from "preact/hooks";
import { keepFamily } from "../../browser/families";
import { tokenFor } from "../../browser/tables";
import type { Connection } from "../../connection/connection";
import type { MemberInfo } from "../../connection/protocol";
import { Button } from "../../pieces/button";
import { lazily } from "../lazily";
import type { RoomProps } from "../table/parts";
import { hadPlace, useRecognition } from "./entry";
import { tableWords } from "./table-words";

const Corner = lazily(() => import("./corner"));
const Founding = lazily(() => import("./founding"));

/** Keeps the table's family in this browser, as soon as the table says that one is of it. */
export function useFamily(connection: Connection): void {
  const you = connection.you.value;
  const { id, member } = you.family ?? {};
  if (you.member !== null) hadPlace.add(connection);
  useLayoutEffect(() => {
    if (id) keepFamily(id, tokenFor(connection.code), member);
  }, [id, member]);
  useRecognition(connection);
}

export function Offer({ onClick }: { onClick(): void }) {
  return (
    <Button icon={hearth} testId="found-family" onClick={onClick}>
      {tableWords().offer}
    </Button>
  );
}

/** In the lobby, the menu and the result: the way to the table's family, or to found one. */
export function FamilyCorner({ connection, room, place }: RoomProps & { place: "lobby" | "menu" | "result" }) {
  const [founding, setFounding] = useState<{ insteadOf?: string } | null>(null);
  const { family } = connection.you.value;
  const me = connection.me.value;
  const mayFound = !room.has_family && me !== undefined && (connection.isHost.value || me.games > 0);
  // Someone who is alone with bots finds it only in the menu.
  const isOffered = mayFound && (place === "menu" || room.members.filter(({ bot }) => !bot).length > 1);
  const foundAnew = () => setFounding({ insteadOf: family?.id });
  return (
    <>
      {family && <Corner key={family.id} connection={connection} room={room} family={family} foundAnew={foundAnew} />}
      {isOffered && <Offer onClick={() => setFounding({})} />}
      {founding && <Founding connection={connection} room={room} {...founding} onClose={() => setFounding(null)} />}
    </>
  );
}

export function AdoptButton({ connection, member }: RoomProps & { member: MemberInfo }) {
  if (!connection.you.value.family?.guests.includes(member.id)) return null;
  return (
    <Button icon={hearth} testId="adopt" onClick={() => connection.ask({ type: "adopt", member: member.id })}>
      {tableWords().adopt}
    </Button>
  );
}
