import { useLayoutEffect, useRef } from "preact/hooks";
import { useIsBuilt } from "../../pieces/backstage";
import { findAnchor } from "../../pieces/flights";
import glass from "./art/magnifier.svg";
import type { Room } from "./room";
import { watched } from "./seats";
import type { MothTable } from "./types";
import { words } from "./words";

const WIDTH_PX = 135;
/** In widths of the portrait that it rests on. */
const OVER_A_FACE = 1.64;
const IN_THE_GUARDS_HAND = 0.91;

/** Glides from face to face over the whole board. Until it is aimed, it rings the guard's badge. */
export function Magnifier({ table, room }: { table: MothTable; room: Room }) {
  const image = useRef<HTMLImageElement>(null);
  const isBuilt = useIsBuilt();
  const seat = watched(table);

  function place() {
    const face = findAnchor(`seat-${seat ?? table.view.guard}`)?.getBoundingClientRect();
    const board = image.current?.parentElement?.getBoundingClientRect();
    if (!image.current || !face || !board) return;
    const [across, down] = seat === null ? [0.02, 0.14] : [0.5, 0.5];
    const [x, y] = [face.left - board.left + across * face.width, face.top - board.top + down * face.height];
    const scale = (face.width * (seat === null ? IN_THE_GUARDS_HAND : OVER_A_FACE)) / WIDTH_PX;
    image.current.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
  }
  // In the frame, which lays the page out anyway.
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(place);
    return () => cancelAnimationFrame(frame);
  }, [table, room, isBuilt]);

  const label = seat === null ? "" : words().magnifierOn(table.name(seat));
  return (
    <img
      ref={image}
      class="moth-magnifier"
      src={glass}
      width={WIDTH_PX}
      alt={label}
      data-testid="magnifier"
      data-on={seat}
    />
  );
}
