/** Small things that a family's screens share. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { nameOf } from "../../connection/names";
import type { RelativeInfo, Room } from "../../connection/protocol";
import { Button } from "../../pieces/button";
import { Overdue } from "../../pieces/overdue";
import { Portrait } from "../../pieces/portrait";
import { language } from "../../words/language";
import { sayRefusal } from "../../words/refusal";
import { NameField } from "../person";
import { words } from "./words";
import "./parts.css";

export const called = ({ name, portrait }: { name: string; portrait: number }): string => nameOf({ name, portrait });

export const sayMoment = (date: number): string =>
  new Date(1000 * date).toLocaleString(language.value, {
    day: "numeric",
    month: "long",
    hour: "numeric",
    minute: "2-digit",
  });

/** Between games one stays seated while on the family's page, and the next deal brings one back. */
export const waitingAt = (room: Room): string | undefined => (room.phase === "playing" ? undefined : room.code);

/** One request at a time, and the reason for which the last was refused. */
export function useAttempt() {
  const [isBusy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  async function attempt(request: () => Promise<string | null>, then?: () => void): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    setRefusal(null);
    const refused = await request();
    setBusy(false);
    setRefusal(refused);
    if (!refused) then?.();
  }
  return { isBusy, refusal, attempt };
}

export function Problem({ refusal, own }: { refusal: string | null | undefined; own?: Record<string, string> }) {
  if (!refusal) return null;
  return (
    <p class="problem" role="alert" data-testid="problem">
      {sayRefusal(refusal, own)}
    </p>
  );
}

interface FaceProps {
  person: { name: string; portrait: number };
  note?: string;
  disabled?: boolean;
  testId: string;
  onClick(): void;
}

export function FaceButton({ person, note, disabled, testId, onClick }: FaceProps) {
  return (
    <button type="button" class="family-face" data-testid={testId} disabled={disabled} onClick={onClick}>
      <Portrait index={person.portrait} />
      <b dir="auto" translate={false}>
        {called(person)}
      </b>
      {note && <span>{note}</span>}
    </button>
  );
}

/** Faces that overlap, as in a photograph. */
export function Huddle({ portraits }: { portraits: readonly number[] }) {
  return (
    <span class="family-huddle">
      {portraits.map((portrait, index) => (
        <Portrait key={index} index={portrait} />
      ))}
    </span>
  );
}

export function Likeness({
  of,
  children,
}: {
  of: Pick<RelativeInfo, "name" | "portrait">;
  children?: ComponentChildren;
}) {
  return (
    <div class="carpet family-likeness">
      <Portrait index={of.portrait} />
      <b translate={false}>{called(of)}</b>
      {children}
    </div>
  );
}

interface SureProps {
  text: string;
  yes: string;
  /** It takes nothing away. */
  harmless?: boolean;
  disabled?: boolean;
  request(): Promise<string | null>;
  onDone?(): void;
  onCancel(): void;
  children?: ComponentChildren;
}

/** Says what will happen, and asks. */
export function Sure({ text, yes, harmless, disabled, request, onDone, onCancel, children }: SureProps) {
  const { isBusy, refusal, attempt } = useAttempt();
  return (
    <div class="stack">
      <p>{text}</p>
      {children}
      <Overdue waiting={isBusy} />
      <Problem refusal={refusal} />
      <Button
        tone={harmless ? "main" : "danger"}
        testId="yes"
        disabled={isBusy || disabled}
        onClick={() => attempt(request, onDone)}
      >
        {yes}
      </Button>
      <Button testId="no" onClick={onCancel}>
        {words().cancel}
      </Button>
    </div>
  );
}

interface NameFormProps {
  first: string;
  action: string;
  request(name: string): Promise<string | null>;
  onDone?(): void;
}

export function FamilyNameForm({ first, action, request, onDone }: NameFormProps) {
  const say = words().found;
  const [name, setName] = useState(first);
  const [tried, setTried] = useState(first);
  const { isBusy, refusal, attempt } = useAttempt();
  function submit(event: Event) {
    event.preventDefault();
    setTried(name);
    attempt(() => request(name), onDone);
  }
  return (
    <form class="stack" onSubmit={submit}>
      <NameField label={say.name} name={name} testId="family-name" placeholder={say.example} onChange={setName} />
      <Overdue waiting={isBusy} />
      <Problem refusal={name === tried ? refusal : null} />
      <Button tone="main" submit disabled={isBusy} testId="submit">
        {action}
      </Button>
    </form>
  );
}
