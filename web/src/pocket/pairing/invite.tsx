import type { InviteProps } from "../../edition";

export default function Invite(_props: InviteProps) {
  return null;
}
