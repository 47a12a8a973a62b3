/** The client has two editions: a server's, and the pocket site. This is where the pocket site's screens differ. */
import type { ComponentChildren, FunctionComponent } from "preact";
import type { Address } from "./screens/app";
import type { RoomProps } from "./screens/table/parts";

export interface InviteProps {
  code: string;
  /** Moves a seat to whoever follows the invitation. */
  ticket?: string;
  /** Nobody taps the big screen. */
  bare?: boolean;
}

export interface Edition {
  /** On the front page, in place of the field for a table's code. */
  Join?: FunctionComponent;
  /** On the front page, under the games. */
  FrontNote?: FunctionComponent;
  /** Over every page. */
  Overlay?: FunctionComponent;
  /** Shows its children, a table's page, once that table can be reached. */
  BeforeTable?: FunctionComponent<{ code: string; children?: ComponentChildren }>;
  /** In place of a table's link and its QR code. */
  Invite?: FunctionComponent<InviteProps>;
  /** Says that a link is down. Its children are the usual words. */
  LinkDown?: FunctionComponent<{ code: string; children?: ComponentChildren }>;
  /** Over a board: the way back for those whose link is down. */
  AwayNotice?: FunctionComponent<RoomProps>;
  /** In place of a family's link and its QR code, where a link opens nothing on another phone. */
  FamilyInvite?: FunctionComponent<{ name: string }>;
  /** The body of a family's page, when it is refused with the reason `family_elsewhere`. */
  FamilyElsewhere?: FunctionComponent;
  HelpTopics?: FunctionComponent;
  /** More pages, by the first part of their address. */
  pages?: Record<string, () => Promise<{ default: FunctionComponent<Address> }>>;
  /** Reasons in words, which go before the usual ones. */
  refusals?(): Readonly<Record<string, string>>;
  /** Whether only this tab can reach a table, so that its big screen cannot open in another. */
  isBoundToTab?(code: string): boolean;
  /** Whether a family lives on another phone, which alone can start its tables. It is known once it has answered. */
  isFamilyElsewhere?(id: string): boolean;
  /** Whether this phone has a way to one of a family's tables. */
  canReach?(family: string, code: string): boolean;
}

/** Filled in once, by `start`. */
export const edition: Edition = {};
