/** Makes a family of a table: it asks for a name, and then shows the link. */
import { useEffect } from "preact/hooks";
import { linkTo } from "../../browser/route";
import { Button } from "../../pieces/button";
import { Portrait } from "../../pieces/portrait";
import { Sheet } from "../../pieces/sheet";
import { words as common } from "../../words";
import { isolate } from "../../words/grammar";
import type { RoomProps } from "../table/parts";
import { willBeForgotten } from "./opening";
import { FamilyNameForm, Problem, waitingAt } from "./parts";
import { FamilyLink } from "./share";
import { useHome } from "./use-home";
import { words } from "./words";
import "./corner.css";

function Founded({ id, seatedAt }: { id: string; seatedAt?: string }) {
  const { opened, trouble, refresh, retry } = useHome(id);
  useEffect(() => void refresh(), []);
  if (!opened && trouble && trouble !== "slow") {
    return (
      <>
        <Problem refusal={trouble} />
        <Button onClick={retry}>{common().retry}</Button>
      </>
    );
  }
  if (!opened) return <p role="status">{common().loading}</p>;
  const { home } = opened;
  return (
    <>
      <h2 class="family-founded" aria-live="polite" data-testid="founded">
        {words().found.done(isolate(home.name))}
      </h2>
      {willBeForgotten(home) && <p class="problem">{words().unsaved}</p>}
      <FamilyLink home={home} />
      <a class="button plain" data-testid="to-family" {...linkTo(`/f/${home.link}`, { seatedAt })}>
        {words().page}
      </a>
    </>
  );
}

export default function Founding(props: RoomProps & { insteadOf?: string; onClose(): void }) {
  const { connection, room, insteadOf, onClose } = props;
  const say = words().found;
  const id = connection.you.value.family?.id;
  const found = (name: string) => connection.attempt({ type: "found_family", name, instead_of: insteadOf });
  return (
    <Sheet title={say.title} onClose={onClose}>
      <div class="stack">
        {id && id !== insteadOf ? (
          <Founded id={id} seatedAt={waitingAt(room)} />
        ) : (
          <>
            <div class="carpet family-gathered">
              {room.members.map(({ id, bot, portrait }) => !bot && <Portrait key={id} index={portrait} />)}
            </div>
            <p>{say.note}</p>
            <FamilyNameForm first="" action={say.submit} request={found} />
          </>
        )}
      </div>
    </Sheet>
  );
}
