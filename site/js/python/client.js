/** The page's end of the line to Python: it starts the worker, asks it, and replaces it. */

/** @import { Requests } from "../lib/types.js" */
import { BUILD } from "../lib/site.js";
import { download } from "./download.js";
import { PythonError } from "./errors.js";
import { moduleWorker, scriptUrl } from "./spawn.js";

/** @typedef {typeof python.status} Status */

/**
 * @template Progress
 * @typedef {object} Options
 * @property {AbortSignal} [signal]
 * @property {(progress: Progress) => void} [onProgress]
 * @property {boolean} [waitsWhileHidden] The work pauses while the tab is hidden, and loses nothing.
 * @property {boolean} [givesWay] The work pauses while any other request is in hand.
 */

/**
 * @typedef {object} Job
 * @property {object} message
 * @property {number} crashes
 * @property {Options<any>["onProgress"]} onProgress
 * @property {(answer: any) => void} resolve
 * @property {(error: PythonError) => void} reject
 */

const MOST_CRASHES = 3;
const START_SECONDS = 45;
const SILENCE_SECONDS = 8;
const LONGEST_PAUSE_SECONDS = 60;
const COMMON_DATA = Object.keys(BUILD.data).filter((name) => !name.startsWith("family/"));

/** @type {Map<number, Job>} */
const jobs = new Map();
/** @type {Map<string, ArrayBuffer>} */
const dataFiles = new Map();
/** The most bytes that have arrived of each piece. @type {Map<string, number>} */
const arrived = new Map();
/** @type {Set<(status: Status) => void>} */
const watchers = new Set();
/** @type {Worker | null} */
let worker = null;
let workerUrl = "";
/** How many workers in a row have ended before answering, with no request to blame. */
let failedStarts = 0;
let lastId = 0;
let nextTry = 0;
let watchdog = 0;
let onAnswer = () => {};

export const python = {
  status: {
    state: /** @type {"loading" | "starting" | "ready" | "failed"} */ ("loading"),
    /** Bytes that have arrived, of `total`. */
    loaded: 0,
    total: Object.values(BUILD.python).reduce((sum, file) => sum + file.size, 0),
    /** Why the state is "failed". */
    fault: /** @type {PythonError | null} */ (null),
    /** How often a crashed or silent worker was replaced. */
    restarts: 0,
  },

  /** Download and start Python. A second call does nothing. */
  start() {
    if (document.documentElement.dataset.python) return;
    addEventListener("online", python.retry);
    document.addEventListener("visibilitychange", sendVisibility);
    launch();
    python.fetchData();
  },

  retry() {
    if (python.status.state !== "failed") return;
    failedStarts = 0;
    launch();
  },

  /** @param {(status: Status) => void} watcher Hears the present status, and each change. */
  watch(watcher) {
    watchers.add(watcher);
    watcher(python.status);
  },

  /**
   * Settles when Python first answers, or is ready and has no request. What can wait waits for
   * this, so as not to share the line or the processor.
   * @type {Promise<void>}
   */
  started: new Promise((resolve) => {
    onAnswer = resolve;
  }),

  /**
   * Ask Python. The request waits until Python is ready, and is put again after a crash.
   * @template {keyof Requests} Op
   * @param {Op} op @param {Requests[Op]["fields"]} fields
   * @param {Options<Requests[Op]["progress"]>} [options]
   * @returns {Promise<Requests[Op]["answer"]>}
   */
  async request(op, fields, options = {}) {
    const request = JSON.stringify({ ...fields, op });
    for (;;) {
      const known = new Set(dataFiles.keys());
      try {
        return await ask(request, options);
      } catch (error) {
        const { code, details } = /** @type {PythonError} */ (error);
        const name = code === "data-missing" ? String(details.file) : "";
        if (!BUILD.data[name] || known.has(name)) throw error;
        const fault = await unlessCancelled(fetchDataFile(name), options.signal);
        if (fault) throw fault;
      }
    }
  },

  /**
   * Fetch data files and keep them for offline use, once Python itself is here. It settles when
   * each has arrived or failed, with the first failure.
   * @param {string[]} [names] By default, those that every visitor gets.
   */
  async fetchData(names = COMMON_DATA) {
    await python.started;
    const faults = await Promise.all(names.filter((name) => BUILD.data[name]).map(fetchDataFile));
    return faults.find(Boolean) ?? null;
  },
};

/** @param {Partial<Status>} change */
function report(change) {
  python.status = { ...python.status, ...change };
  document.documentElement.dataset.python = python.status.state;
  for (const watcher of [...watchers]) watcher(python.status);
}

async function launch() {
  report({ state: workerUrl ? "starting" : "loading", fault: null });
  try {
    if (!globalThis.WebAssembly || !globalThis.Worker) throw new PythonError("unsupported");
    const [, ours, wasm, pyodide, library, code] = await fetchParts();
    // Pyodide avoids a crash on iPads, which it knows by these. A worker's own are not the page's.
    const device = JSON.stringify(navigator, ["userAgent", "platform", "maxTouchPoints"]);
    workerUrl ||= scriptUrl([`const navigator=${device};`, pyodide, ours]);
    worker = moduleWorker(workerUrl);
    worker.onmessage = ({ data }) => receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      crashed();
    };
    worker.postMessage({ start: [wasm, library, code] });
    expect(START_SECONDS << failedStarts);
    report({ state: "starting" });
  } catch (error) {
    const fault = error instanceof PythonError ? error : new PythonError("unsupported");
    report({ state: "failed", fault });
    if (fault.code === "download-failed") awaitLine(2);
  }
}

/** @param {() => void} [onNews] Hears of bytes that had not arrived before. */
function fetchParts(onNews) {
  const { unpacker, worker, wasm, script, library, code } = BUILD.python;
  /** @param {string} url @param {number} bytes */
  function count(url, bytes) {
    const news = bytes - (arrived.get(url) ?? 0);
    if (news <= 0) return;
    arrived.set(url, bytes);
    report({ loaded: Math.min(python.status.loaded + news, python.status.total) });
    onNews?.();
  }
  const parts = [unpacker, worker, wasm, script, library, code];
  return Promise.all(parts.map((file) => download(file, count)));
}

/**
 * Try a failed download again, ever less often, since a weak line returns without an `online`
 * event. The failure stays on show until something new arrives.
 * @param {number} seconds
 */
function awaitLine(seconds) {
  const isWaiting = () => python.status.fault?.code === "download-failed";
  const goOn = () => isWaiting() && python.retry();
  /** @param {PythonError} error */
  const again = ({ code }) =>
    code === "download-failed" ? awaitLine(Math.min(2 * seconds, LONGEST_PAUSE_SECONDS)) : goOn();
  clearTimeout(nextTry);
  nextTry = setTimeout(() => isWaiting() && fetchParts(goOn).then(goOn, again), 1000 * seconds);
}

/** @param {string} name @returns {Promise<PythonError | null>} Why the file is not here. */
async function fetchDataFile(name) {
  try {
    const bytes = await download(BUILD.data[name]);
    if (!dataFiles.has(name)) send({ name, bytes });
    dataFiles.set(name, bytes);
    return null;
  } catch (error) {
    const damaged = /** @type {PythonError} */ (error).code === "download-damaged";
    const missing = COMMON_DATA.includes(name) ? "data-missing" : "game-missing";
    return new PythonError(damaged ? "data-damaged" : missing, { file: name });
  }
}

/** @param {string} request @param {Options<any>} options */
function ask(request, { signal, onProgress, ...manner }) {
  const id = ++lastId;
  const message = { id, request, ...manner };
  const answer = new Promise((resolve, reject) => {
    jobs.set(id, { message, crashes: 0, onProgress, resolve, reject });
  });
  send(message);
  if (jobs.size === 1) listen();
  return unlessCancelled(answer, signal).finally(() => {
    if (!jobs.delete(id)) return;
    send({ cancel: id });
    if (jobs.size) return;
    listen();
    if (python.status.state === "ready") onAnswer();
  });
}

/** @template T @param {Promise<T>} work @param {AbortSignal} [signal] @returns {Promise<T>} */
function unlessCancelled(work, signal) {
  return new Promise((resolve, reject) => {
    const cancel = () => reject(new PythonError("cancelled"));
    if (signal?.aborted) cancel();
    signal?.addEventListener("abort", cancel);
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", cancel));
  });
}

/** Post a message if Python is ready. `started` sends the rest. @param {object} message */
function send(message) {
  if (python.status.state === "ready") worker?.postMessage(message);
}

function sendVisibility() {
  worker?.postMessage({ isHidden: document.hidden });
}

/** @param {{ready?: true, crashed?: string, id: number, reply: string}} message */
function receive(message) {
  if (message.crashed) return crashed(message.crashed);
  if (message.ready) return started();
  failedStarts = 0;
  onAnswer();
  const job = jobs.get(message.id);
  const { progress, answer, error } = JSON.parse(message.reply);
  if (progress === undefined) jobs.delete(message.id);
  listen();
  if (answer !== undefined) job?.resolve(answer);
  else if (error)
    job?.reject(Object.assign(new PythonError(error.code, error.details), { isAnswer: true }));
  else if (progress) job?.onProgress?.(progress);
}

function started() {
  for (const [name, bytes] of dataFiles) worker?.postMessage({ name, bytes });
  sendVisibility();
  for (const { message } of jobs.values()) worker?.postMessage(message);
  report({ state: "ready" });
  listen();
  if (!jobs.size) onAnswer();
}

/** Set the watchdog. Its patience doubles after each crash, in case the phone was only slow. */
function listen() {
  if (python.status.state !== "ready") return;
  const crashes = [...jobs.values()].map((job) => job.crashes);
  if (crashes.length) expect(SILENCE_SECONDS << Math.max(...crashes));
  else clearInterval(watchdog);
}

/**
 * Expect a sign of life within this many seconds. They are ticks while the page is seen, not time
 * on the clock, so a phone that slept in mid-search wakes to a patient watchdog.
 * @param {number} seconds
 */
function expect(seconds) {
  clearInterval(watchdog);
  let left = seconds;
  watchdog = setInterval(() => {
    if (!document.hidden && --left === 0) crashed();
  }, 1000);
}

/** @param {string} [code] What to report if it keeps happening. */
function crashed(code = "python-crashed") {
  clearInterval(watchdog);
  if (worker) Object.assign(worker, { onmessage: null, onerror: null }).terminate();
  worker = null;
  const fault = new PythonError(code);
  if (python.status.state === "ready" && jobs.size) {
    for (const [id, job] of jobs) {
      if (++job.crashes < MOST_CRASHES) continue;
      jobs.delete(id);
      job.reject(fault);
    }
  } else if (++failedStarts >= MOST_CRASHES) {
    return report({ state: "failed", fault });
  }
  report({ state: "starting", restarts: python.status.restarts + 1 });
  launch();
}
