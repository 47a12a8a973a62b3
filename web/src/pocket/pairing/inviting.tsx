/** The host's sheet lies over every page, so that it stays open when a game starts or ends under it. */
import { signal } from "@preact/signals";
import type { InviteProps } from "../../edition";
import { lazily } from "../../screens/lazily";

/** The table to which a phone is being invited. */
export const inviting = signal<Pick<InviteProps, "code" | "ticket"> | null>(null);

const HostSheet = lazily(() => import("./host-sheet"));

export const InvitingSheet = () => inviting.value && <HostSheet {...inviting.value} />;
