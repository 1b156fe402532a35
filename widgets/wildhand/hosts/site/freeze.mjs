// The build's two runs of Pyodide under Node: `compile` leaves bytecode, and `snapshot` leaves a started Python.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { toggleStaticData } from "./static-data.mjs";

const step = process.argv[2];
/** @type {{ pyodide: string, stage: string, late: string[], modules: string[] }} */
const { pyodide, stage, late, modules } = JSON.parse(process.argv[3]);
const { loadPyodide } = await import(pathToFileURL(join(pyodide, "pyodide.mjs")).href);

/** @param {object} settings @param {Record<string, string>} mounts */
async function startPython(settings, mounts) {
  // Docstrings and column numbers would add to each download. The program's name would be a path of this machine.
  const env = { PYTHONOPTIMIZE: "2", PYTHONNODEBUGRANGES: "1", _: "python" };
  const python = await loadPyodide({ env, _sysExecutable: "python", ...settings });
  for (const [path, root] of Object.entries(mounts)) {
    python.FS.mkdir(path);
    python.FS.mount(python.FS.filesystems.NODEFS, { root }, path);
  }
  return python;
}

async function compile() {
  const python = await startPython({}, { "/stage": stage });
  python.runPython(`
import sys
sys.dont_write_bytecode = False
sys.path[:0] = ["/stage/stdlib", "/stage/widgets", "/stage/app"]
from wildhand.hosts.site.in_browser.snapshot import compile_what_is_used
compile_what_is_used("/stage/stdlib", ${JSON.stringify(late.map((name) => `/stage/${name}`))}, ${JSON.stringify(modules)})`);
}

/**
 * Freed memory keeps what was in it, which would not compress.
 * @param {{ HEAPU8: Uint8Array, _malloc(size: number): number, _free(address: number): void, _sbrk(size: number): number }} runtime
 */
function zeroFreeMemory(runtime) {
  const top = runtime._sbrk(0);
  const taken = [];
  for (const size of [65536, 4096, 512, 128, 48, 24]) {
    for (let address = 0; address < top; ) {
      taken.push((address = runtime._malloc(size)));
      runtime.HEAPU8.fill(0, address, address + size);
    }
  }
  taken.forEach((address) => runtime._free(address));
}

async function snapshot() {
  const python = await startPython({ _makeSnapshot: true, stdLibURL: join(stage, "stdlib.zip") }, { "/app": join(stage, "app") });
  const libraries = Object.fromEntries(["widgets", ...late].map((name) => [`/lib/${name}.zip`, `${name}.zip`]));
  for (const [path, name] of Object.entries(libraries)) python.FS.writeFile(path, readFileSync(join(stage, name)));
  libraries[python.runPython(`import sys; next(place for place in sys.path if place.endswith(".zip"))`)] = "stdlib.zip";
  python.runPython(`
sys.dont_write_bytecode = True
sys.path += ["/lib/widgets.zip", "/app"]
from wildhand.hosts.site.in_browser.snapshot import get_ready
get_ready(${JSON.stringify(late.map((name) => `/lib/${name}.zip`))})
from wildhand.hosts.site.in_browser.page import start`);
  zeroFreeMemory(python._module);
  const memory = python.makeMemorySnapshot();
  toggleStaticData(memory, readFileSync(join(stage, "pyodide.asm.wasm")));
  writeFileSync(join(stage, "snapshot"), memory);
  writeFileSync(join(stage, "libraries.json"), JSON.stringify(libraries));
}

await (step === "compile" ? compile() : snapshot()).catch((error) => {
  // Left uncaught, Node would print a megabyte of Pyodide's source with it.
  console.error(String(error?.stack ?? JSON.stringify(error)));
  process.exit(1);
});
