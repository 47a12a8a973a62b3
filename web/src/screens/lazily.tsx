import type { FunctionComponent } from "preact";
import { Button } from "../pieces/button";
import { words } from "../words";
import { sayRefusal } from "../words/refusal";
import { useFetched, withWords } from "./fetched";
import { reload } from "./page";

/** A component whose code and words are fetched when it is first shown. That can fail on a bad link. */
export function lazily<Props extends object>(load: () => Promise<{ default: FunctionComponent<Props> }>) {
  return (props: Props) => {
    const { value: Loaded, failure } = useFetched(() => withWords(load()), load);
    if (Loaded) return <Loaded {...props} />;
    if (!failure) return null;
    return (
      <div class="panel stack" role="alert">
        <p class="problem">{sayRefusal(failure)}</p>
        <Button onClick={reload}>{words().retry}</Button>
      </div>
    );
  };
}
