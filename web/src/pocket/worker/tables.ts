/** Python's tables as a service, with this worker's clock and store under them. */
import { Refusal } from "../../connection/refusal";
import { type Call, isAboutFamily, type LinkEvents, type Service } from "../links/service";
import * as store from "../store";
import { families } from "./families";
import { leases } from "./leases";
import { type NewPythonWorker, type PythonWorker, unwrap } from "./python-side";

export function tables(newWorker: NewPythonWorker, pace: number, onTrouble: (reason: string | null) => void): Service {
  const links = new Map<number, LinkEvents>();
  let lastId = 0;
  let timer = 0;

  const python: PythonWorker = newWorker(
    {
      now: () => performance.now() / 1000,
      wake_in(seconds) {
        clearTimeout(timer);
        timer = setTimeout(() => python.wake(), Math.ceil(seconds * 1000));
      },
      send: (id, frame) => links.get(id)?.received(frame),
      close(id) {
        links.get(id)?.closed();
        queueMicrotask(() => drop(id));
      },
      ...leases(() => python, onTrouble),
    },
    pace,
  );

  const askFamily = families(python);

  function drop(id: number): void {
    if (links.delete(id)) python.disconnect(id);
  }

  async function create(token: string, request: string): Promise<string> {
    for (let collisions = 0; ; collisions++) {
      const write: store.Write = JSON.parse(unwrap(python.new_table(request, collisions)));
      if (await store.create(write, token)) return write.code;
    }
  }

  /** Python is given what is stored, in place of its name. */
  async function lookUp([name, subject]: Call): Promise<string> {
    if (name === "deck_file") return (await store.table(subject)).state;
    if (name !== "review" && name !== "record") return subject;
    const game = await store.finishedGame(subject);
    if (game === undefined) throw new Refusal("no_such_game");
    return game;
  }

  return {
    open(code, events, guest) {
      const id = ++lastId;
      links.set(id, events);
      queueMicrotask(() => {
        events.opened();
        python.connect(id, code, guest);
      });
      return { send: (text) => python.receive(id, text), close: () => drop(id) };
    },
    async call(call, guest) {
      const [name, subject, content] = call;
      if (name === "create") return create(subject, content);
      if (isAboutFamily(call)) return askFamily(call, guest);
      if (name !== "warm" && name !== "look") return unwrap(python.answer(name, await lookUp(call), content, guest));
      python[name](subject);
      return "";
    },
  };
}
