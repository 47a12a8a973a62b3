/** What a family remembers, on its page: the podium, its records, its album and its games. */
import book from "picture:open-book";
import { useEffect } from "preact/hooks";
import type { FamilyMemory } from "../../connection/protocol";
import { Picture } from "../../pieces/picture";
import { AlbumCover } from "./album";
import { useAnswer } from "./asking";
import { Games } from "./games";
import { Awaited } from "./parts";
import { type MemoryProps, Reader, useLeftAt } from "./reader";
import { Records } from "./records";
import { Standings } from "./standings";
import { words } from "./words";
import "./memory.css";

function Blank() {
  const say = words().empty;
  return (
    <section class="panel stack memory-blank" data-testid="no-memory">
      <Picture of={book} />
      <h2>{say.title}</h2>
      <p>{say.text}</p>
    </section>
  );
}

function Chapters({ memory }: { memory: FamilyMemory }) {
  const leftAt = useLeftAt();
  useEffect(() => {
    if (leftAt.value !== null) scrollTo(0, leftAt.value);
    leftAt.value = null;
  }, []);
  return (
    <>
      <Standings memory={memory} />
      <Records records={memory.records} />
      <AlbumCover entries={memory.album_entries} />
      <Games memory={memory} />
    </>
  );
}

function Book() {
  const asked = useAnswer({ type: "memory" });
  const memory = asked.value;
  return (
    <div class="stack memory" data-testid="memory">
      {(!memory || asked.failure) && <Awaited {...asked} />}
      {memory && (memory.games.total > 0 ? <Chapters memory={memory} /> : <Blank />)}
    </div>
  );
}

export default function Memory(props: MemoryProps) {
  return (
    <Reader.Provider value={props}>
      <Book />
    </Reader.Provider>
  );
}
