/** Rows of buttons that change without taking the focus from one that stays. */

/** @import { Button } from "../types.js" */
import { el, icon, redraw, setAttribute } from "../dom.js";
import { orComplain } from "./notice.js";

/**
 * @param {HTMLElement} row
 * @param {Button[]} buttons
 * @param {string} [look] The buttons' classes. A square one shows only its icon.
 */
export function drawButtons(row, buttons, look = "button") {
  const names = buttons.map(({ name, label }) => name ?? label);
  const present = [...row.querySelectorAll("button")];
  for (const node of present) if (!names.includes(node.name)) node.remove();
  buttons.forEach((button, index) => {
    const name = names[index];
    const node =
      present.find((old) => old.name === name) ??
      el("button", { type: "button", name, "data-action": button.name });
    if (row.children[index] !== node) row.insertBefore(node, row.children[index] ?? null);
    const bare = look.includes("square");
    node.className = button.primary ? `${look} primary` : look;
    node.onclick = button.disabled ? null : () => orComplain(button.run);
    // A button that is really disabled would drop the focus.
    setAttribute(node, "aria-disabled", button.disabled ? "true" : null);
    setAttribute(node, "data-repeats", button.repeats);
    setAttribute(node, "aria-label", bare && button.label);
    redraw(node, [button.icon, button.label], () => [
      button.icon && look !== "link" && icon(button.icon),
      !bare && button.label,
    ]);
  });
}
