import { startPython } from "../../src/pocket/runtime/python";
import { answerQuestion } from "../../src/pocket/worker/families";

const started = startPython(new URL("..", location.href));
started.catch(() => {});

/** If the value is a question for the store, the answer goes to Python's function `resume`, and so on. */
async function run(code: string): Promise<unknown> {
  const python = await started;
  let value = python.runPython(code);
  while (typeof value === "string" && value.startsWith('?["')) {
    value = python.pyimport("__main__").resume(await answerQuestion(value.slice(1), ""));
  }
  return value;
}

addEventListener("message", async ({ data: code, ports: [port] }) => {
  try {
    port?.postMessage({ value: await run(code) });
  } catch (error) {
    port?.postMessage({ failure: (error as Error).message });
  }
});
