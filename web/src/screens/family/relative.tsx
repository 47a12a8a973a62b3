/** What can be done about one member: by themselves, by anyone if they have no phone, and by the keeper. */
import { useState } from "preact/hooks";
import { forgetFamily } from "../../browser/families";
import { go } from "../../browser/route";
import type { RelativeInfo } from "../../connection/protocol";
import { Button } from "../../pieces/button";
import { toast } from "../../pieces/notices";
import { Sheet } from "../../pieces/sheet";
import { words as common } from "../../words";
import { PersonForm } from "../person";
import { memberOf, portraitsTaken } from "./opening";
import { called, FaceButton, Likeness, Sure } from "./parts";
import type { HomeProps } from "./use-home";
import { words } from "./words";

export type Deed = "edit" | "make-keeper" | "merge" | "drop-phones" | "remove" | "leave";

interface RelativeProps extends HomeProps {
  member: RelativeInfo;
  onClose(): void;
}

function deedsFor({ home, member }: RelativeProps): [Deed, string][] {
  const say = words().relative;
  const phones = member.phones ?? 0;
  const isMe = member.id === home.you;
  const isKeeper = home.keeper === home.you;
  const deeds: [Deed, string, boolean][] = [
    ["edit", isMe ? say.editMe : say.edit, isMe || isKeeper || phones === 0],
    ["make-keeper", say.makeKeeper, isKeeper && !isMe && phones > 0],
    ["merge", say.merge, isKeeper && home.members.length > 1],
    ["drop-phones", isMe ? say.dropMine : say.drop, isMe ? phones > 1 : isKeeper && phones > 0],
    ["remove", say.remove, isKeeper && !isMe],
    ["leave", say.leave, isMe],
  ];
  return deeds.flatMap(([deed, text, isAllowed]) => (isAllowed ? [[deed, text]] : []));
}

/** A family that answers a farewell's repeat with "no such family" has taken the first. */
export async function farewell(request: Promise<string | null>, id: string, text: string): Promise<string | null> {
  const refusal = await request;
  if (refusal && refusal !== "no_such_family") return refusal;
  forgetFamily(id);
  go("/", { replace: true });
  toast(text);
  return null;
}

function Merging({ home, act, member, onClose }: RelativeProps) {
  const say = words().relative;
  const [chosen, setChosen] = useState<string | null>(null);
  const other = memberOf(home, chosen);
  if (other) {
    return (
      <Sure
        text={say.mergeNote(called(other), called(member))}
        yes={say.mergeYes}
        request={() => act({ type: "merge_relatives", member: other.id, into: member.id })}
        onDone={onClose}
        onCancel={() => setChosen(null)}
      />
    );
  }
  return (
    <>
      <p>{say.mergeWho(called(member))}</p>
      <div class="family-faces">
        {home.members
          .filter(({ id }) => id !== member.id)
          .map((twin) => (
            <FaceButton
              key={twin.id}
              person={twin}
              note={twin.has_left ? words().hasLeft : undefined}
              testId="twin"
              onClick={() => setChosen(twin.id)}
            />
          ))}
      </div>
    </>
  );
}

function Doing({ deed, back, ...props }: RelativeProps & { deed: Exclude<Deed, "edit">; back(): void }) {
  const { home, act, member, onClose } = props;
  const say = words().relative;
  const name = called(member);
  const ask = (type: "make_keeper" | "drop_phones" | "remove_relative") => () => act({ type, member: member.id });
  const ending = { onDone: onClose, onCancel: back };
  switch (deed) {
    case "merge":
      return <Merging {...props} />;
    case "make-keeper":
      return (
        <Sure harmless text={say.makeKeeperNote(name)} yes={say.makeKeeper} request={ask("make_keeper")} {...ending} />
      );
    case "drop-phones": {
      const text = member.id === home.you ? say.dropMineNote : say.dropNote(name);
      return <Sure text={text} yes={say.dropYes} request={ask("drop_phones")} {...ending} />;
    }
    case "remove":
      return <Sure text={say.removeNote(name)} yes={say.remove} request={ask("remove_relative")} {...ending} />;
    case "leave": {
      const leave = () => farewell(ask("remove_relative")(), home.id, say.left);
      return <Sure text={say.leaveNote} yes={say.leave} request={leave} onCancel={back} />;
    }
  }
}

export function RelativeSheet({ first, ...props }: RelativeProps & { first?: Deed }) {
  const { home, act, member, onClose } = props;
  const say = words().relative;
  const [deed, setDeed] = useState(first);

  async function edit({ name, portrait }: { name: string; portrait: number }) {
    const refusal = await act({
      type: "edit_relative",
      member: member.id,
      name: name === member.name ? null : name,
      portrait,
    });
    if (!refusal) onClose();
    return refusal;
  }

  return (
    <Sheet title={called(member)} onClose={onClose}>
      {deed === "edit" ? (
        <PersonForm
          action={common().person.save}
          first={member}
          forAnother={member.id !== home.you}
          taken={portraitsTaken(home).filter((portrait) => portrait !== member.portrait)}
          submit={edit}
        />
      ) : (
        <div class="stack">
          <Likeness of={member} />
          {deed ? (
            <Doing {...props} deed={deed} back={first ? onClose : () => setDeed(undefined)} />
          ) : (
            <>
              <p class="faint">{`${member.id === home.keeper ? say.keeperNote : ""} ${say.phones(member.phones ?? 0)}`}</p>
              {deedsFor(props).map(([wanted, text]) => (
                <Button key={wanted} testId={wanted} onClick={() => setDeed(wanted)}>
                  {text}
                </Button>
              ))}
            </>
          )}
        </div>
      )}
    </Sheet>
  );
}
