import { useLayoutEffect } from "preact/hooks";
import { go } from "../../browser/route";
import { toast } from "../../pieces/notices";
import { words } from "../../words";
import { ClaimNotice } from "./claims";
import { useConnection } from "./use-connection";

/** Keeps one's place at the table while reading a review, and goes back to it when one is dealt in. */
export function StaySeated({ code }: { code: string }) {
  const connection = useConnection(code);
  const room = connection.room.value;
  const dealtIn = room?.phase === "playing" && connection.you.value.seats.length > 0;
  useLayoutEffect(() => {
    if (!dealtIn) return;
    go(`/t/${code}`, { replace: true });
    toast(words().review.nextGameBegan);
  }, [dealtIn]);
  return room && <ClaimNotice connection={connection} room={room} />;
}
