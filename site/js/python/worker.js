/**
 * Runs Python off the page's thread. It fetches nothing and remembers nothing that matters: the
 * page hands it every byte, and may end it at any moment. Pyodide's own script, and a lock file
 * that lists no packages, are put before it.
 */

/** @import { PyodideInterface } from "pyodide" */
/** @import { PyGenerator } from "pyodide/ffi" */

const scope = /** @type {any} */ (globalThis);

const ROOT = "/game";
// Importing from memory is quicker than making a file of each module.
const IMPORT_MORRIS = `
import marshal, os, sys
from importlib.machinery import SourcelessFileLoader
from importlib.util import spec_from_file_location

with open("${ROOT}.bin", "rb") as pack:
    class Pack(SourcelessFileLoader):
        files = {"${ROOT}/" + path: code for path, code in marshal.loads(pack.read()).items()}
        get_data = files.get

        @classmethod
        def find_spec(cls, name, *_):
            for ending in ("/__init__.pyc", ".pyc"):
                if (path := "${ROOT}/" + name.replace(".", "/") + ending) in cls.files:
                    return spec_from_file_location(name, path, loader=cls(name, path))

os.makedirs("${ROOT}/morris/data/family")
sys.meta_path.insert(0, Pack)
from morris.api import respond
respond
`;

/** @type {PyodideInterface} */
let pyodide;
/** @type {(request: string) => PyGenerator} */
let respond;
/** @typedef {{id: number, slices: PyGenerator, waitsWhileHidden?: boolean, givesWay?: boolean}} Job */
/** The requests in hand, in the order of their next slices. @type {Map<number, Job>} */
const jobs = new Map();
let isHidden = false;

// A bare `await` between slices would never let a cancel in, and timers are throttled.
const turns = new MessageChannel();
let turnIsDue = false;
turns.port1.onmessage = step;

/** @param {MessageEvent} event */
scope.onmessage = ({ data }) => {
  if (data.start) start(data.start).catch(crash);
  else if (data.bytes) write(`${ROOT}/morris/data/${data.name}`, data.bytes);
  else if (data.cancel) drop(data.cancel);
  else if (data.request) queue({ ...data, slices: respond(data.request) });
  else isHidden = data.isHidden;
  askForTurn();
};

/** @param {ArrayBuffer[]} parts */
async function start([wasm, library, code]) {
  // Pyodide can only be given URLs, and it waits for ever if its WebAssembly fails to load.
  scope.fetch = async (/** @type {URL} */ url) =>
    new Response(String(url).endsWith(".zip") ? library : null);
  scope.WebAssembly.instantiateStreaming = (/** @type {unknown} */ _, /** @type {{}} */ imports) =>
    WebAssembly.instantiate(wasm, imports).catch(crash);
  pyodide = await scope.loadPyodide({
    indexURL: `${origin}/`,
    lockFileContents: scope.pyodideLock,
  });
  write(`${ROOT}.bin`, code);
  respond = pyodide.runPython(IMPORT_MORRIS);
  scope.pyodide = pyodide; // For the developer's console, and the benchmark.
  scope.postMessage({ ready: true });
}

/** @param {string} path @param {ArrayBuffer} bytes */
function write(path, bytes) {
  pyodide.FS.writeFile(path, new Uint8Array(bytes));
}

/** @param {Job} job */
function queue(job) {
  jobs.delete(job.id);
  jobs.set(job.id, job);
}

function askForTurn() {
  if (turnIsDue || !jobs.size) return;
  turnIsDue = true;
  turns.port2.postMessage(null);
}

/** Run one slice of the request that has waited longest. */
function step() {
  turnIsDue = false;
  const ready = [...jobs.values()].filter((job) => !(isHidden && job.waitsWhileHidden));
  const job = ready.find(({ givesWay }) => !givesWay) ?? ready[0];
  if (!job) return;
  const reply = nextReply(job.slices);
  scope.postMessage({ id: job.id, reply });
  if (reply.startsWith('{"progress"')) queue(job);
  else drop(job.id);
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
  jobs.get(id)?.slices.destroy();
  jobs.delete(id);
}

/** @param {unknown} error */
function crash(error) {
  console.error(error);
  const tooOld = error instanceof WebAssembly.CompileError;
  scope.postMessage({ crashed: tooOld ? "unsupported" : "python-crashed" });
}
