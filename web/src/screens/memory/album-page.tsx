/** One page of the album, as its game tells it, with a way to the pages beside it. */
import { useEffect, useRef } from "preact/hooks";
import type { AlbumEntry, GameEnding } from "../../connection/protocol";
import type { Album } from "../../games/album";
import type { AnyView } from "../../games/contract";
import { Button } from "../../pieces/button";
import { Sheet } from "../../pieces/sheet";
import { loadGame, useFetched, withWords } from "../fetched";
import { stillTable } from "../still-table";
import { useAnswer } from "./asking";
import { dateOf } from "./calendar";
import type { Pages } from "./pages";
import { Awaited } from "./parts";
import { called, type Someone, useRelatives, useReviewLinks } from "./reader";
import { words } from "./words";

export const idOf = ({ review, seat }: AlbumEntry): string => `${review} ${seat}`;

export const loadAlbum = async (game: string): Promise<Album | undefined> =>
  withWords((await loadGame(game))?.loadAlbum?.());

/** Its owner has today's name and face, as on the snapshot. */
function tableOf(ending: GameEnding, own: number, owner: Someone) {
  const players = ending.players.map((player, seat) => {
    const { name, portrait } = seat === own ? owner : { ...player, name: called(player) };
    return { seat, name, portrait, bot: player.bot !== null, away: false, standIn: false, reaction: null };
  });
  return stillTable(ending.view as AnyView, players, ending.serial);
}

function Telling({ entry }: { entry: AlbumEntry }) {
  const owner = useRelatives()(entry.member);
  const ending = useAnswer({ type: "ending", review: entry.review });
  const album = useFetched(() => loadAlbum(entry.game), entry.game);
  if (!ending.value || !album.value) return <Awaited {...(ending.value ? album : ending)} />;
  return <album.value.Page table={tableOf(ending.value, entry.seat, owner)} seat={entry.seat} />;
}

interface AlbumPageProps {
  entry: AlbumEntry;
  pages: Pages<AlbumEntry>;
  /** With no entry, the page is closed. */
  turnTo(entry?: AlbumEntry): void;
}

export function AlbumPage({ entry, pages, turnTo }: AlbumPageProps) {
  const say = words().album;
  const linkToReview = useReviewLinks();
  const top = useRef<HTMLDivElement>(null);
  const at = pages.items.indexOf(entry);
  const [newer, older] = [pages.items[at - 1], pages.items[at + 1]];
  useEffect(() => {
    top.current?.parentElement?.scrollTo(0, 0);
    if (!older) pages.loadMore();
  }, [idOf(entry)]);
  const footer = (
    <div class="memory-leaves">
      <Button testId="newer-life" disabled={!newer} onClick={() => turnTo(newer)}>
        {say.previous}
      </Button>
      <Button
        testId="older-life"
        disabled={!older && !pages.failure}
        onClick={() => (older ? turnTo(older) : pages.loadMore())}
      >
        {say.next}
      </Button>
    </div>
  );
  return (
    <Sheet title={dateOf(entry.date)} footer={footer} onClose={() => turnTo()}>
      <div ref={top} class="stack memory-album" data-testid="biography">
        {entry.stood_in && <p class="faint">{say.stoodIn}</p>}
        <Telling key={idOf(entry)} entry={entry} />
        <a class="button plain" data-testid="life-review" {...linkToReview(entry.review)}>
          {say.review}
        </a>
      </div>
    </Sheet>
  );
}
