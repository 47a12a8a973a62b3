import type { Home } from "../../connection/protocol";
import { edition } from "../../edition";
import { Invite } from "../table/invite";
import { words } from "./words";

export function FamilyLink({ home }: { home: Home }) {
  return edition.FamilyInvite ? (
    <edition.FamilyInvite name={home.name} />
  ) : (
    <Invite path={`/f/${home.link}`} note={words().share.note} />
  );
}
