/** A family's calls: Python takes a step, and asks the store a question, until it has an answer. */
import { Refusal, reasonOf } from "../../connection/refusal";
import * as familyStore from "../family-store";
import type { Call } from "../links/service";
import * as store from "../store";
import { type PythonWorker, unwrap } from "./python-side";

/** What `pocket/family_world.py` may ask. */
const QUESTIONS: Record<string, (...given: never[]) => Promise<unknown>> = {
  find: familyStore.find,
  papers: familyStore.papers,
  scan: familyStore.scan,
  write: familyStore.write,
  remove: familyStore.remove,
  finishedGame: store.finishedGame,
  tableState: async (code: string) => (await store.findTable(code))?.state,
  create: (write: string, token: string) => store.create(JSON.parse(write), token),
};

export async function answerQuestion(question: string, guest: string): Promise<string> {
  const [name, ...given] = JSON.parse(question) as [string, ...never[]];
  // A guest could not reach the new table, and would only fill the host's phone.
  if (guest && name === "create") throw new Refusal("host_phone_only");
  try {
    return JSON.stringify((await QUESTIONS[name]?.(...given)) ?? null);
  } catch (error) {
    // The store's own reasons speak of "this phone".
    throw guest ? new Refusal(reasonOf(error) === "storage_full" ? "not_saved" : "unavailable") : error;
  }
}

/** Calls take turns, so that when everyone asks after a game, one of them counts it and the others find it counted. */
export function families(python: PythonWorker): (call: Call, guest: string) => Promise<string> {
  let last: Promise<unknown> = Promise.resolve();

  async function run([name, subject, content]: Call, guest: string): Promise<string> {
    const about = guest ? ((await store.table(subject)).family ?? "") : subject;
    let step = python.begin_family_call(name, about, content, guest);
    while (step[0] === "?") {
      const answer = await answerQuestion(step.slice(1), guest).catch((error) => {
        python.end_family_call();
        throw error;
      });
      step = python.resume_family_call(answer);
    }
    return unwrap(step);
  }

  return (call, guest) => {
    const answer = last.then(() => run(call, guest));
    last = answer.catch(() => undefined);
    return answer;
  };
}
