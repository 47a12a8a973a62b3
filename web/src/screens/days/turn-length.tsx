import type { Settings } from "../../connection/protocol";
import { Choice } from "../../pieces/fields";
import { words } from "./words";

type Length = NonNullable<Settings["over_days"]>;

export default function TurnLength(props: { value: Length; onChange(length: Length): void }) {
  const say = words().length;
  const among = Object.entries(say.names) as [Length, string][];
  return (
    <Choice label={say.title} note={props.value === "for_ever" ? say.neverLate : say.late} among={among} {...props} />
  );
}
