/** The store, as Python's tables use it: each under a lease, which ends when another tab takes the table. */
import { root } from "../../browser/site";
import { reasonOf } from "../../connection/refusal";
import * as store from "../store";
import type { Browser, PythonWorker } from "./python-side";

interface Taken {
  code: string;
  fence: number;
}

/** `onTrouble` is told why the store fails, and null once it works again. */
export function leases(
  python: () => PythonWorker,
  onTrouble: (reason: string | null) => void,
): Pick<Browser, "take" | "commit" | "release"> {
  const held = new Map<number, Taken>();
  // Without this word, a table that was taken would find out only at its next commit.
  const otherTabs = new BroadcastChannel(`dorehami-leases${root.pathname}`);
  otherTabs.onmessage = ({ data: taken }: MessageEvent<Taken>) => {
    for (const [lease, { code, fence }] of held) if (code === taken.code && fence < taken.fence) python().lost(lease);
  };

  return {
    take(lease, code) {
      store.take(code).then(
        ({ fence, ...saved }) => {
          held.set(lease, { code, fence });
          otherTabs.postMessage({ code, fence } satisfies Taken);
          python().taken(lease, JSON.stringify(saved));
        },
        (error) => {
          const isGone = reasonOf(error) === "no_such_table";
          if (!isGone) onTrouble(reasonOf(error));
          python().not_taken(lease, isGone ? "no_such_table" : "unavailable");
        },
      );
    },
    commit(lease, write) {
      store.commit((held.get(lease) as Taken).fence, JSON.parse(write)).then(
        (isStored) => {
          onTrouble(null);
          if (isStored) python().committed(lease);
          else python().lost(lease);
        },
        (error) => {
          onTrouble(reasonOf(error));
          python().commit_failed(lease);
        },
      );
    },
    release: (lease) => void held.delete(lease),
  };
}
