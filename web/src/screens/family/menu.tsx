/** All that is tucked away on a family's page. */
import link from "icon:link-bold";
import pencil from "icon:pencil-simple-fill";
import leave from "icon:sign-out-bold";
import trash from "icon:trash-fill";
import userPlus from "icon:user-plus-fill";
import { useState } from "preact/hooks";
import { go } from "../../browser/route";
import { defaultName } from "../../connection/names";
import { edition } from "../../edition";
import { coverOf } from "../../games/registry";
import { Button } from "../../pieces/button";
import { Sheet } from "../../pieces/sheet";
import { words as common } from "../../words";
import { isolate } from "../../words/grammar";
import { nameKey } from "../../words/names";
import { gameName } from "../page";
import { NameField, PersonForm } from "../person";
import { BringFile, SaveFile } from "./file";
import { memberOf, portraitsTaken } from "./opening";
import { called, FamilyNameForm, Sure, sayMoment } from "./parts";
import { farewell, RelativeSheet } from "./relative";
import { FamilyLink } from "./share";
import type { HomeProps } from "./use-home";
import { words } from "./words";

type SheetProps = HomeProps & { onClose(): void };

function AddSheet({ home, act, onClose }: SheetProps) {
  async function add({ name, portrait }: { name: string; portrait: number }) {
    const refusal = await act({ type: "add_relative", name: name.trim() || defaultName(portrait), portrait });
    if (!refusal) onClose();
    return refusal;
  }
  return (
    <Sheet title={words().menu.add} onClose={onClose}>
      <PersonForm action={common().lobby.add} forAnother taken={portraitsTaken(home)} submit={add} />
    </Sheet>
  );
}

function RenameSheet({ home, act, onClose }: SheetProps) {
  const rename = (name: string) => act({ type: "rename_family", name });
  return (
    <Sheet title={words().menu.rename} onClose={onClose}>
      <FamilyNameForm first={home.name} action={common().person.save} request={rename} onDone={onClose} />
    </Sheet>
  );
}

function ChangeLinkSheet({ home, act, onClose }: SheetProps) {
  const say = words().menu;
  const [old] = useState(home.link);
  return (
    <Sheet title={say.changeLink} onClose={onClose}>
      {home.link === old ? (
        <Sure
          text={say.changeLinkNote}
          yes={say.changeLink}
          request={() => act({ type: "change_link", old })}
          onCancel={onClose}
        />
      ) : (
        <FamilyLink home={home} />
      )}
    </Sheet>
  );
}

function DeleteSheet({ home, keys, act, onClose }: SheetProps) {
  const say = words().menu;
  const [typed, setTyped] = useState("");
  return (
    <Sheet title={say.delete} onClose={onClose}>
      <Sure
        text={say.deleteNote(isolate(home.name), home.games)}
        yes={say.deleteYes}
        disabled={nameKey(typed) !== nameKey(home.name)}
        request={() => farewell(act({ type: "delete_family" }), home.id, say.deleted)}
        onCancel={onClose}
      >
        <SaveFile home={home} keys={keys} text={say.saveFirst} />
        <NameField label={say.typeName} name={typed} testId="family-name" onChange={setTyped} />
      </Sure>
    </Sheet>
  );
}

function Decks({ home, act }: HomeProps) {
  const say = words().menu;
  const [dropping, setDropping] = useState<string | null>(null);
  const close = () => setDropping(null);
  if (home.decks.length === 0) return null;
  return (
    <>
      <h2 class="heading ruled">{say.decks}</h2>
      <p class="faint">{say.decksNote}</p>
      {home.decks.map(({ game, name }) => (
        <div key={game} class="stack family-section" data-testid="family-deck">
          <p>
            <b>{gameName(coverOf(game))}</b> {isolate(name)}
          </p>
          <Button testId="drop-deck" onClick={() => setDropping(game)}>
            {say.dropDeck}
          </Button>
        </div>
      ))}
      {dropping && (
        <Sheet title={say.decks} onClose={close}>
          <Sure
            text={say.dropDeckNote(gameName(coverOf(dropping)))}
            yes={say.dropDeck}
            request={() => act({ type: "drop_deck", game: dropping })}
            onDone={close}
            onCancel={close}
          />
        </Sheet>
      )}
    </>
  );
}

type Part = "add" | "edit" | "leave" | "rename" | "change-link" | "delete";

export function Menu({ refresh, onClose, ...props }: SheetProps & { refresh(): void }) {
  const { home, keys } = props;
  const say = words().menu;
  const [part, setPart] = useState<Part | null>(null);
  const [me, keeper] = [memberOf(home, home.you), memberOf(home, home.keeper)];
  const sheet = { ...props, onClose };
  const button = (wanted: Part, icon: readonly string[], text: string) => (
    <Button icon={icon} testId={wanted} onClick={() => setPart(wanted)}>
      {text}
    </Button>
  );

  function show(brought: string) {
    if (brought !== home.link) return go(`/f/${brought}`);
    refresh();
    onClose();
  }

  if (part === "add") return <AddSheet {...sheet} />;
  if (part === "rename") return <RenameSheet {...sheet} />;
  if (part === "change-link") return <ChangeLinkSheet {...sheet} />;
  if (part === "delete") return <DeleteSheet {...sheet} />;
  if (part && me) return <RelativeSheet {...sheet} member={me} first={part} />;
  return (
    <Sheet title={words().more} onClose={onClose}>
      <div class="stack">
        {button("add", userPlus, say.add)}
        {button("edit", pencil, words().relative.editMe)}
        <Decks {...props} />
        <h2 class="heading ruled">{say.file}</h2>
        <p class="faint">{words().file.note}</p>
        <SaveFile home={home} keys={keys} text={words().file.save} />
        <BringFile onBrought={show} />
        <h2 class="heading ruled">{say.forKeeper}</h2>
        {keeper && <p class="faint">{keeper === me ? say.keeperHint : say.keeperIs(called(keeper))}</p>}
        {keeper === me && (
          <>
            {home.trusted_at && <p class="faint">{say.trustedAt(sayMoment(home.trusted_at))}</p>}
            {button("rename", pencil, say.rename)}
            {!edition.FamilyInvite && button("change-link", link, say.changeLink)}
            {button("delete", trash, say.delete)}
          </>
        )}
        <Button tone="quiet" icon={leave} testId="leave" onClick={() => setPart("leave")}>
          {words().relative.leave}
        </Button>
      </div>
    </Sheet>
  );
}
