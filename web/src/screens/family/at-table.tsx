/** What a table's page shows of its family. */
import type { RoomProps } from "../table/parts";

/** In the lobby, the menu and the result: the way to the table's family, or to found one. */
export function FamilyCorner(_: RoomProps & { place: "lobby" | "menu" | "result" }) {
  return null;
}
