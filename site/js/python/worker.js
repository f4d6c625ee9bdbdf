/**
 * Runs Python off the page's thread. It fetches nothing and remembers nothing that matters: the
 * page hands it every byte, and may end it at any moment. Pyodide's own script, and a lock file
 * that lists no packages, are put before it.
 */

/** @import { PyodideInterface } from "pyodide" */
/** @import { PyGenerator } from "pyodide/ffi" */

const scope = /** @type {any} */ (globalThis);

const ROOT = "/game";
const UNPACK = `
import marshal, os, sys, zlib
with open("${ROOT}.bin", "rb") as pack:
    for path, code in marshal.loads(zlib.decompress(pack.read())).items():
        os.makedirs(os.path.dirname("${ROOT}/" + path), exist_ok=True)
        with open("${ROOT}/" + path, "wb") as file:
            file.write(code)
os.makedirs("${ROOT}/morris/data/family", exist_ok=True)
sys.path.insert(0, "${ROOT}")
from morris.api import respond
respond
`;

/** @type {PyodideInterface} */
let pyodide;
/** @type {(request: string) => PyGenerator} */
let respond;
/** The requests in hand, in the order of their next slices. @type {Map<number, PyGenerator>} */
const jobs = new Map();

// A bare `await` between slices would never let a cancel in, and timers are throttled.
const turns = new MessageChannel();
let turnIsDue = false;
turns.port1.onmessage = step;

/** @param {MessageEvent} event */
scope.onmessage = ({ data }) => {
  if (data.start) start(data.start).catch(crash);
  else if (data.bytes) write(`${ROOT}/morris/data/${data.name}`, data.bytes);
  else if (data.cancel) drop(data.cancel);
  else queue(data.id, respond(data.request));
};

/** @param {ArrayBuffer[]} parts */
async function start([wasm, library, code]) {
  // Pyodide can only be given URLs, and it waits for ever if its WebAssembly fails to load.
  scope.fetch = async (/** @type {URL} */ url) =>
    new Response(String(url).endsWith(".zip") ? library : null);
  scope.WebAssembly.instantiateStreaming = (/** @type {unknown} */ _, /** @type {{}} */ imports) =>
    WebAssembly.instantiate(wasm, imports).catch(crash);
  pyodide = await scope.loadPyodide({
    indexURL: new URL(".", import.meta.url).href,
    lockFileContents: scope.pyodideLock,
  });
  write(`${ROOT}.bin`, code);
  respond = pyodide.runPython(UNPACK);
  scope.pyodide = pyodide; // For the developer's console, and the benchmark.
  scope.postMessage({ ready: true });
}

/** @param {string} path @param {ArrayBuffer} bytes */
function write(path, bytes) {
  pyodide.FS.writeFile(path, new Uint8Array(bytes));
}

/** @param {number} id @param {PyGenerator} job */
function queue(id, job) {
  jobs.delete(id);
  jobs.set(id, job);
  askForTurn();
}

function askForTurn() {
  if (turnIsDue || !jobs.size) return;
  turnIsDue = true;
  turns.port2.postMessage(null);
}

/** Run one slice of the request that has waited longest. */
function step() {
  turnIsDue = false;
  if (!jobs.size) return;
  const [[id, job]] = jobs;
  const reply = nextReply(job);
  scope.postMessage({ id, reply });
  if (reply.startsWith('{"progress"')) queue(id, job);
  else drop(id);
  askForTurn();
}

/** @param {PyGenerator} job @returns {string} */
function nextReply(job) {
  try {
    return /** @type {any} */ (job).next().value;
  } catch (error) {
    // Anything but an ordinary exception leaves Python unfit, and ends the worker.
    if (!(error instanceof pyodide.ffi.PythonError) || error.type === "MemoryError") throw error;
    console.error(error.message);
    return JSON.stringify({ error: { code: "python-error", details: { error: error.type } } });
  }
}

/** @param {number} id */
function drop(id) {
  jobs.get(id)?.destroy();
  jobs.delete(id);
}

/** @param {unknown} error */
function crash(error) {
  console.error(error);
  const tooOld = error instanceof WebAssembly.CompileError;
  scope.postMessage({ crashed: tooOld ? "unsupported" : "python-crashed" });
}
