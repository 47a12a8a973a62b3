/** A finished life as a picture to keep. It is shown first: a phone shares only at once after a tap, and drawing takes time. */
import download from "icon:download-simple-bold";
import share from "icon:share-network-fill";
import { useEffect, useState } from "preact/hooks";
import type { Tally } from "../../../generated/life";
import { Button } from "../../../pieces/button";
import { DownloadButton } from "../../../pieces/download";
import { toast } from "../../../pieces/notices";
import { addressOfFace } from "../../../pieces/portrait";
import { Sheet } from "../../../pieces/sheet";
import type { Player } from "../../contract";
import { biography } from "../biography";
import { byKind } from "../cards";
import { cardOf, goalOf, pictureOf, titleOf } from "../deck";
import type { Kind, LifeTable, Props } from "../types";
import { words } from "../words";
import { paint, type Sitting, type Tile } from "./painting";
import "./keepsake.css";

const COLOURS: Record<Kind | "goal", Tile["colours"]> = {
  family: ["card-pink", "ivory"],
  career: ["card-blue", "ivory"],
  house: ["card-green", "ivory"],
  adventure: ["card-yellow", "soot"],
  event: ["card-tangerine", "soot"],
  goal: ["soot", "saffron"],
};

function sittingOf(table: LifeTable, player: Player): Sitting {
  const { view } = table;
  const say = words();
  const tally = view.tallies[player.seat] as Tally;
  const cards = byKind(view, view.stories[player.seat] ?? []).map((id) => cardOf(view, id));
  return {
    title: say.tale.picture.title(player.name),
    subtitle: `${say.lifestyles[tally.lifestyle]}${say.comma}${say.points(tally.total)}`,
    portrait: addressOfFace(player.portrait),
    tiles: [...cards, ...tally.goals.map((id) => goalOf(view, id))].map((item) => ({
      title: titleOf(item),
      picture: pictureOf(item),
      colours: COLOURS["type" in item ? item.type : "goal"],
    })),
    paragraphs: biography(table, player.seat),
    signature: say.tale.picture.signature,
  };
}

/** Undefined while it is drawn, and null if it could not be. */
function usePicture(table: LifeTable, player: Player): { file: File; address: string } | null | undefined {
  const [picture, setPicture] = useState<{ file: File; address: string } | null>();
  useEffect(() => {
    const painted = paint(sittingOf(table, player)).then((blob) => ({
      file: new File([blob], "dorehami-life.png", { type: blob.type }),
      address: URL.createObjectURL(blob),
    }));
    painted.then(setPicture, () => setPicture(null));
    return () => painted.then(({ address }) => URL.revokeObjectURL(address), Boolean);
  }, []);
  return picture;
}

function Ways({ file }: { file: File }) {
  const say = words().tale.picture;
  const files = [file];
  // Plain HTTP has no sharing, and some browsers share only text.
  const canShare = navigator.canShare?.({ files });
  const send = () => navigator.share({ files }).catch((error) => error.name === "AbortError" || toast(say.unshared));
  return (
    <div class="life-keepsake-ways">
      {canShare && (
        <Button tone="main" icon={share} testId="share-picture" onClick={send}>
          {say.share}
        </Button>
      )}
      <DownloadButton tone={canShare ? "plain" : "main"} icon={download} testId="save-picture" of={async () => file}>
        {say.save}
      </DownloadButton>
    </div>
  );
}

export function Keepsake({ table, player, close }: Props & { player: Player; close(): void }) {
  const say = words().tale.picture;
  const picture = usePicture(table, player);
  return (
    <Sheet title={say.title(player.name)} onClose={close} footer={picture && <Ways file={picture.file} />}>
      {picture ? (
        <img
          class="life-keepsake"
          data-testid="keepsake"
          src={picture.address}
          alt={biography(table, player.seat).join(" ")}
        />
      ) : (
        <p class={picture === null ? "problem" : "faint"}>{picture === null ? say.failed : say.drawing}</p>
      )}
    </Sheet>
  );
}
