// Runs a benchmark in the pocket site's Python, under Node. `make runtime` installs what it needs.
//
//   node benchmarks/in_pyodide.mjs clue_grand.py [ARGUMENTS]

import { fileURLToPath } from "node:url";
import { loadPyodide } from "../web/tools/runtime/node_modules/pyodide/pyodide.mjs";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/project", fileURLToPath(new URL("..", import.meta.url)));
pyodide.globals.set("given", pyodide.toPy(process.argv.slice(2)));
// Pyodide's own process_time is the wall clock.
pyodide.globals.set("cpu_seconds", () => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
});
pyodide.runPython(`
import runpy, sys, time
sys.dont_write_bytecode = True
sys.path[:0] = ["/project/src", "/project/build/runtime-libraries", "/project/benchmarks"]
sys.argv, time.process_time = given, cpu_seconds
runpy.run_path(f"/project/benchmarks/{given[0]}", run_name="__main__")
`);
