import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { preferences } from "../browser/preferences";
import { defaultName } from "../connection/names";
import { NAME_LENGTH } from "../generated/constants";
import { Button } from "../pieces/button";
import { Overdue } from "../pieces/overdue";
import { words } from "../words";
import { sayRefusal } from "../words/refusal";
import { FacePicker, freeFaces } from "./face-picker";

interface NameFieldProps {
  label: string;
  name: string;
  placeholder?: string;
  testId?: string;
  onChange(name: string): void;
}

export function NameField(props: NameFieldProps) {
  return (
    <label>
      <b>{props.label}</b>
      <input
        class="text-field"
        data-testid={props.testId ?? "name"}
        dir={props.name ? "auto" : undefined}
        maxLength={NAME_LENGTH}
        value={props.name}
        placeholder={props.placeholder}
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
    </label>
  );
}

interface PersonFormProps {
  action: string;
  /** Resolves to the reason for which it was refused, or null. */
  submit(person: { name: string; portrait: number }): Promise<string | null>;
  /** The portraits that other people have. */
  taken?: readonly number[];
  /** Offered to someone who has no free favourite. */
  unused?: number;
  first?: { name: string; portrait: number };
  /** For someone other than this browser's owner, whose own name and face are then left alone. */
  forAnother?: boolean;
  /** More buttons. */
  children?: ComponentChildren;
}

/** A name and a portrait, which are remembered for the next table. */
export function PersonForm({ action, submit, taken = [], unused, first, forAnother, children }: PersonFormProps) {
  const say = words().person;
  const [name, setName] = useState(first?.name ?? (forAnother ? "" : preferences.name.peek()));
  const [liked, setLiked] = useState(first?.portrait ?? (forAnother ? -1 : preferences.portrait.peek()));
  const [refusal, setRefusal] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);
  const free = freeFaces(taken);
  const portrait = free.includes(liked) ? liked : (unused ?? free[0] ?? 0);

  async function onSubmit(event: Event) {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    const refused = await submit({ name, portrait });
    setBusy(false);
    setRefusal(refused);
    if (refused || forAnother) return;
    preferences.name.value = name;
    preferences.portrait.value = portrait;
  }

  return (
    <form class="stack" onSubmit={onSubmit}>
      <NameField
        label={forAnother ? say.theirName : say.name}
        name={name}
        placeholder={first && !first.name ? undefined : defaultName(portrait)}
        onChange={setName}
      />
      <FacePicker
        label={forAnother ? say.theirPortrait : say.portrait}
        chosen={portrait}
        taken={taken}
        choose={setLiked}
      />
      <Overdue waiting={busy} />
      {refusal && (
        <p class="problem" role="alert">
          {sayRefusal(refusal)}
        </p>
      )}
      <Button tone="main" submit testId="submit">
        {action}
      </Button>
      {children}
    </form>
  );
}
