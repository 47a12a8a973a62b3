import { useLayoutEffect } from "preact/hooks";
import { go } from "../../browser/route";
import { toast } from "../../pieces/notices";
import { words } from "../../words";
import { Knock } from "./claims";
import { useRound } from "./use-round";

/** Keeps one's place at the table while reading a review, and goes back to it when one is dealt in. */
export function StaySeated({ code }: { code: string }) {
  const round = useRound(code);
  const room = round.room.value;
  const dealtIn = room?.phase === "playing" && round.you.value.seats.length > 0;
  useLayoutEffect(() => {
    if (!dealtIn) return;
    go(`/t/${code}`, { replace: true });
    toast(words().review.nextGameBegan);
  }, [dealtIn]);
  return room && <Knock round={round} room={room} />;
}
