// `clang` and `clang++`. They take the command that would build a program on a real machine.

import { contentsOf, writeFile } from "./disk.js";
import { loadLlvm, runLlvm } from "./llvm.js";
import { End } from "./process.js";
import { runProgram } from "./program.js";

/** @import { RuntimeFiles } from "../protocol.js" */
/** @import { Process, Tool } from "./process.js" */

/** @param {string} line */
const words = (line) => line.trim().split(/\s+/);

/** What GCC lets pass, and students therefore write. */
const LENIENT = words(`
  -Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion -Wno-register
  -Wno-incompatible-pointer-types -Wno-c++11-narrowing -Wno-return-mismatch -fno-strict-return
  -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_GETPID
  -D__SANITIZER_DISABLE_CONTAINER_OVERFLOW__ -fno-caret-diagnostics`);

/**
 * Each branch and each use of memory calls `sanitiser.c`. The driver offers no sanitiser for this
 * target, so the compiler behind it is told directly.
 */
const CHECKED = words(`
  -Xclang -fsanitize-coverage-type=3 -Xclang -fsanitize-coverage-trace-pc
  -Xclang -fsanitize-coverage-no-prune
  -Xclang -fsanitize=address -Xclang -fsanitize-recover=address
  -Xclang -fsanitize-address-use-after-return=never
  -mllvm -asan-instrumentation-with-call-threshold=0 -mllvm -asan-mapping-offset=0`);
const WITH_REDZONES = words(
  "-Xclang -fsanitize=array-bounds -Xclang -fsanitize-recover=array-bounds",
);
const WITHOUT_REDZONES = words("-mllvm -asan-stack=0 -mllvm -asan-globals=0");

/** The first eighth of the memory is the sanitiser's map of the rest. */
const MEMORY = 2 ** 30;
const LINK = words(`
  wasm-ld -m wasm32 --threads=1 -L/usr/lib/wasm32-wasip1 /usr/lib/wasm32-wasip1/crt1-command.o
  --max-memory=${MEMORY} --global-base=${MEMORY / 8} --no-stack-first -z stack-size=${8 * 2 ** 20}
  --wrap=malloc --wrap=calloc --wrap=realloc --wrap=free --export-if-defined=__asan_on_error`);
const LIBRARIES = words(`
  -lc++ -lc++abi -lc-printscan-long-double -lc -lwasi-emulated-signal -lwasi-emulated-getpid
  -lwasi-emulated-process-clocks /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a`);

const SOURCE = /\.(c|cc|cpp|cxx|c\+\+)$/i;
const DATA = /\.txt$|^_mazescope\/(log|maze|program)$/;
const OWN = /^_mazescope\/mazescope_(probe|given)\./;
const MOST_CACHED = 24;

/** What each compilation gave, by all that went into it. @type {Map<string, Uint8Array | string>} */
const cache = new Map();

/**
 * @param {RuntimeFiles} files
 * @returns {Promise<Record<string, Tool>>}
 */
export async function loadClang(files) {
  await loadLlvm(files);
  return { clang: build, "clang++": build, program: runProgram };
}

/** @type {Tool} */
function build(process) {
  const { folder } = process.command;
  const [compiler, ...rest] = process.command.words;
  const [, program] = rest.splice(rest.indexOf("-o"), 2);
  /** @param {string} word */
  const isSource = (word) => SOURCE.test(word) && !word.startsWith("-");
  const hasRedzones = rest.includes("-DMAZESCOPE_SANITISED");
  const flags = rest.filter((word) => !isSource(word) && !/^-(fsanitize|l)/.test(word));
  const checks = [...CHECKED, ...(hasRedzones ? WITH_REDZONES : WITHOUT_REDZONES)];
  const texts = new Map([...contentsOf(folder)].filter(([name]) => !DATA.test(name)));
  const ownTexts = new Map([...texts].filter(([name]) => OWN.test(name)));

  const redzones = `-DHAS_REDZONES=${Number(hasRedzones)}`;
  /** @type {[string[], Map<string, Uint8Array>][]} */
  const units = rest.filter(isSource).map((source) => {
    // Our own files need no checks, and are not compiled again when the student's change.
    if (OWN.test(source)) return [[compiler, ...LENIENT, ...flags, source], ownTexts];
    return [[compiler, ...LENIENT, ...flags, ...checks, source], texts];
  });
  units.push([["clang", "-O1", "-fno-builtin", redzones, "/usr/mazescope/sanitiser.c"], new Map()]);
  units.push([["clang", "/usr/mazescope/system.c"], new Map()]);

  const objects = new Map();
  for (const [command, contents] of units) {
    const object = cached(process, [...command, "-c"], contents);
    if (typeof object === "string") return failure(process, object);
    objects.set(`${objects.size}.o`, object);
  }
  const linked = cached(process, [...LINK, ...objects.keys(), ...LIBRARIES], objects);
  if (typeof linked === "string") return failure(process, linked);
  // As on Windows, a program is named with its ending when it is built, and without when it is run.
  writeFile(`${folder}/${program.replace(/\.wasm$/, "")}`, linked);
  return new End("exited");
}

/**
 * The file that a command makes, or else what it says is wrong.
 * @param {Process} process
 * @param {string[]} command
 * @param {Map<string, Uint8Array>} contents
 */
function cached(process, command, contents) {
  const decoder = new TextDecoder("latin1");
  const inputs = [...contents].map(([name, bytes]) => `${name}\0${decoder.decode(bytes)}`);
  const key = [command.join(" "), ...inputs.sort()].join("\0");
  let result = cache.get(key);
  if (result === undefined) {
    const { status, said, files } = runLlvm(process, [...command, "-o", "made"], contents);
    result = (status === 0 && files.get("made")?.slice()) || said;
  }
  // The oldest entry comes first, and is the first to go.
  cache.delete(key);
  cache.set(key, result);
  if (cache.size > MOST_CACHED) cache.delete([...cache.keys()][0]);
  return result;
}

/**
 * @param {Process} process
 * @param {string} said
 */
function failure(process, said) {
  process.err.print(said.replaceAll(/^wasm-ld: error: (\d+\.o: )?/gm, ""));
  return new End("exited", 1);
}
