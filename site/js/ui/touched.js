/** Whether the player has used a pointer or a key since the page loaded. */

let touched = false;
for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, (event) => (touched ||= event.isTrusted), { capture: true });
}

export const hasTouched = () => touched;
