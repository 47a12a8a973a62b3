// The worker that benchmarks/pocket.py compares with: Pyodide as it is published, which imports our source and deals.
import { loadPyodide } from "./pyodide.mjs";

const DEAL = `
from types import SimpleNamespace
from dorehami.pocket.worker import Worker
Worker(SimpleNamespace(now=lambda: 0.0)).new_table
`;

const fetched = async (name) => (await fetch(name)).arrayBuffer();

addEventListener("message", async ({ data: request }) => {
  const [python, ...archives] = await Promise.all([loadPyodide(), fetched("msgspec.zip"), fetched("dorehami.zip")]);
  for (const archive of archives) python.unpackArchive(archive, "zip");
  postMessage(python.runPython(DEAL)(request, 0));
});
addEventListener("unhandledrejection", ({ reason }) => postMessage(`-${reason}`));
