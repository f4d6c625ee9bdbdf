/** What happens on the page, for whoever wants to know. */

/** @typedef {"ended" | "erased" | "shown" | "language" | "settings"} EventName */

const events = new EventTarget();

/**
 * @param {EventName} name
 * @param {(detail: any) => unknown} handler
 * @returns {() => void} Stops listening.
 */
export function on(name, handler) {
  /** @param {Event} event */
  const listener = (event) => handler(/** @type {CustomEvent} */ (event).detail);
  events.addEventListener(name, listener);
  return () => events.removeEventListener(name, listener);
}

/**
 * @param {EventName} name
 * @param {unknown} [detail]
 */
export function emit(name, detail) {
  events.dispatchEvent(new CustomEvent(name, { detail }));
}
