import type { Player } from "../../games/contract";
import { classes } from "../../pieces/classes";
import { Picture } from "../../pieces/picture";
import { Portrait } from "../../pieces/portrait";
import { Crowned } from "./crowned";
import type { Staged } from "./moments";
import "./scene.css";

/** A moment's faces, picture and words. The banner and the big screen each give them their sizes. */
export function Scene({ moment, players }: { moment: Staged; players: readonly Player[] }) {
  const { kind, seats, picture, title, text } = moment;
  const [first, ...others] = seats.flatMap((seat, index) => {
    const player = players[seat];
    if (!player) return [];
    if (kind === "win") return <Crowned key={seat} portrait={player.portrait} />;
    return (
      <span key={seat} class={classes("scene-face", kind === "catch" && index === seats.length - 1 && "caught")}>
        <Portrait index={player.portrait} />
      </span>
    );
  });
  return (
    <>
      <div class="scene-cast">
        {first}
        {picture && <Picture of={picture} class="scene-picture" />}
        {others}
      </div>
      <div class="scene-words">
        <strong>{title}</strong>
        <p>{text}</p>
      </div>
    </>
  );
}
