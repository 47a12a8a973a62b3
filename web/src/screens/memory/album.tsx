/** The album: its cover on the family's page, and its snapshots in a sheet. */

import crown from "picture:crown";
import photo from "picture:framed-picture";
import { useEffect, useState } from "preact/hooks";
import type { AlbumEntry, FamilyAlbum } from "../../connection/protocol";
import { Picture } from "../../pieces/picture";
import { Portrait } from "../../pieces/portrait";
import { Sheet } from "../../pieces/sheet";
import { useFetched } from "../fetched";
import { AlbumPage, idOf, loadAlbum } from "./album-page";
import { useAnswer, useAsk } from "./asking";
import { dateOf } from "./calendar";
import { usePages } from "./pages";
import { Awaited, More, Name } from "./parts";
import { useKept, useReader, useRelatives } from "./reader";
import { words } from "./words";
import "./album.css";

/** Null while the album is shut. With no `member` it has everyone's pages. */
export const useOpenAlbum = () => useKept<{ member: string | null; page?: string } | null>("album", null);

function Snapshot({ entry, open }: { entry: AlbumEntry; open(): void }) {
  const say = words().album;
  const { name, portrait } = useRelatives()(entry.member);
  const album = useFetched(() => loadAlbum(entry.game), entry.game).value;
  return (
    <button type="button" class="memory-snapshot" data-testid="life" aria-haspopup="dialog" onClick={open}>
      <span class="memory-holder">
        <Portrait index={portrait} />
        <Name of={name} />
        {entry.won && <Picture of={crown} label={say.won} />}
      </span>
      {album && <album.Snapshot card={entry.card} />}
      <small>{dateOf(entry.date)}</small>
      {entry.stood_in && <small>{say.stoodIn}</small>}
    </button>
  );
}

function Snapshots({ member, first }: { member: string | null; first: FamilyAlbum }) {
  const say = words().album;
  const ask = useAsk();
  const album = useOpenAlbum();
  function asPage({ entries, counts, more }: FamilyAlbum) {
    const total = member ? (counts[member] ?? 0) : Object.values(counts).reduce((sum, count) => sum + count, 0);
    return { items: entries, total, more };
  }
  const fetchPage = async (after: string) => asPage(await ask({ type: "album", member, after }));
  const pages = usePages(`album ${member}`, asPage(first), fetchPage, idOf);
  // Back from a review, both sheets would open at once, and the inner one would count as the lower.
  const [isUp, setUp] = useState(false);
  useEffect(() => setUp(true), []);
  const opened = pages.items.find((entry) => idOf(entry) === album.value?.page);
  const turnTo = (entry?: AlbumEntry) => {
    album.value = { member, page: entry && idOf(entry) };
  };
  return (
    <>
      {pages.items.length === 0 && <p class="memory-awaited">{say.empty}</p>}
      <div class="memory-snapshots">
        {pages.items.map((entry) => (
          <Snapshot key={idOf(entry)} entry={entry} open={() => turnTo(entry)} />
        ))}
      </div>
      <More of={pages} label={say.more} testId="more-lives" />
      {isUp && opened && <AlbumPage entry={opened} pages={pages} turnTo={turnTo} />}
    </>
  );
}

function Whose({ member, counts }: { member: string | null; counts: FamilyAlbum["counts"] }) {
  const say = words().album;
  const album = useOpenAlbum();
  const relative = useRelatives();
  const owners = useReader()
    .members.map(({ id }) => id)
    .filter((id) => counts[id] || id === member);
  if (owners.length < 2) return null;
  return (
    <fieldset aria-label={say.whose}>
      <div class="memory-whose" data-scrolls>
        {[null, ...owners].map((id) => (
          <button
            key={id}
            type="button"
            data-testid="whose"
            aria-pressed={id === member}
            onClick={() => {
              album.value = { member: id };
            }}
          >
            {id ? <Portrait index={relative(id).portrait} /> : <Picture of={photo} />}
            <Name of={id ? relative(id).name : say.everyone} />
          </button>
        ))}
      </div>
    </fieldset>
  );
}

function AlbumSheet({ member, onClose }: { member: string | null; onClose(): void }) {
  const asked = useAnswer({ type: "album", member });
  const counts = useKept<FamilyAlbum["counts"]>("album counts", {});
  if (asked.value) counts.value = asked.value.counts;
  return (
    <Sheet title={words().album.title} wide onClose={onClose}>
      <div class="stack memory-album">
        <Whose member={member} counts={counts.peek()} />
        {(!asked.value || asked.failure) && <Awaited {...asked} />}
        {asked.value && <Snapshots key={member} member={member} first={asked.value} />}
      </div>
    </Sheet>
  );
}

/** The game's code and pictures are fetched only once it is opened. */
export function AlbumCover({ entries }: { entries: number }) {
  const say = words().album;
  const album = useOpenAlbum();
  if (entries === 0)
    return (
      <p class="memory-no-album faint">
        <Picture of={photo} /> {say.empty}
      </p>
    );
  return (
    <>
      <button
        type="button"
        class="memory-cover"
        data-testid="album"
        aria-haspopup="dialog"
        onClick={() => {
          album.value = { member: null };
        }}
      >
        <span class="carpet" data-mood="turquoise">
          <Picture of={photo} />
          <span>
            <b>{say.title}</b>
            {say.count(entries)}
          </span>
        </span>
      </button>
      {album.value && (
        <AlbumSheet
          member={album.value.member}
          onClose={() => {
            album.value = null;
          }}
        />
      )}
    </>
  );
}
