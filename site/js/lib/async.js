/** Waiting, and loading things once. */

/** @type {(milliseconds: number) => Promise<void>} */
export const delay = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * Wrap `load` so that it runs once for each key. After a failure, the next call tries again.
 * @template K, T
 * @param {(key: K) => Promise<T>} load
 * @returns {(key: K) => Promise<T>}
 */
export function memoized(load) {
  const loads = new Map();
  return (key) => {
    if (!loads.has(key)) {
      loads.set(key, load(key));
      loads.get(key).catch(() => loads.delete(key));
    }
    return loads.get(key);
  };
}
