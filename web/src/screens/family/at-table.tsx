/** What a table's page shows of its family. */
import { useLayoutEffect } from "preact/hooks";
import { keepFamily } from "../../browser/families";
import { tokenFor } from "../../browser/tables";
import type { Connection } from "../../connection/connection";
import type { RoomProps } from "../table/parts";

/** Keeps the table's family in this browser, as soon as the table says that one is of it. */
export function useFamily(connection: Connection): void {
  const { id, member } = connection.you.value.family ?? {};
  useLayoutEffect(() => {
    if (id) keepFamily(id, tokenFor(connection.code), member);
  }, [id, member]);
}

/** In the lobby, the menu and the result: the way to the table's family, or to found one. */
export function FamilyCorner(_: RoomProps & { place: "lobby" | "menu" | "result" }) {
  return null;
}
