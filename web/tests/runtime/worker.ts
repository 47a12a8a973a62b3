import { startPython } from "../../src/pocket/runtime/python";

const started = startPython(new URL("..", location.href));
started.catch(() => {});

addEventListener("message", async ({ data: code, ports: [port] }) => {
  try {
    port?.postMessage({ value: (await started).runPython(code) });
  } catch (error) {
    port?.postMessage({ failure: (error as Error).message });
  }
});
