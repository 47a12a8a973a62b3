import { edition } from "../../edition";
import { Invite } from "../table/invite";
import { words } from "./words";

export function FamilyLink({ link }: { link: string }) {
  return edition.FamilyInvite ? <edition.FamilyInvite /> : <Invite path={`/f/${link}`} note={words().share.note} />;
}
