import type { FunctionComponent } from "preact";
import { useFetched, withWords } from "../../screens/fetched";

/** A component whose code and words are fetched when it is first shown. */
export function lazily<Props extends object>(load: () => Promise<{ default: FunctionComponent<Props> }>) {
  return (props: Props) => {
    const Loaded = useFetched(() => withWords(load()), load).value;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
