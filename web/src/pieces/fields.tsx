import { useId } from "preact/hooks";
import "./fields.css";

interface FieldProps<T> {
  label: string;
  note?: string;
  value: T;
  onChange(value: T): void;
}

export function Toggle({ label, note, value, onChange }: FieldProps<boolean>) {
  return (
    <label class="toggle">
      <span>
        <b>{label}</b>
        {note && <span class="faint">{note}</span>}
      </span>
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
    </label>
  );
}

/** One of a few values, each with its name. */
export function Choice<T>(props: FieldProps<T> & { among: readonly (readonly [T, string])[] }) {
  const group = useId();
  return (
    <fieldset class="choice">
      <legend>{props.label}</legend>
      <div class="choice-among">
        {props.among.map(([value, name]) => (
          <label key={String(value)}>
            <input type="radio" name={group} checked={value === props.value} onChange={() => props.onChange(value)} />
            <span>{name}</span>
          </label>
        ))}
      </div>
      {props.note && <p class="faint">{props.note}</p>}
    </fieldset>
  );
}
