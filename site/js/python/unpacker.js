/** A worker that unpacks one xz file, which would hold up a slow phone's board for seconds. */

import { XzReadableStream } from "xz-decompress";

const scope = /** @type {DedicatedWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @param {MessageEvent<Blob>} event */
scope.onmessage = ({ data }) =>
  new Response(new XzReadableStream(data.stream())).arrayBuffer().then(
    (bytes) => scope.postMessage(bytes, [bytes]),
    () => scope.postMessage(null),
  );
