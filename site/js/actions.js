/** Buttons that features add to the menu and beside the board. */

/** @import { Action, Button, Shown } from "./types.js" */
import { t } from "./i18n.js";

/** @type {Action[]} */
export const actions = [];

/**
 * @param {Action["place"]} place
 * @param {Shown} shown
 * @returns {(Button & Pick<Action, "group">)[]}
 */
export function buttonsFor(place, shown) {
  return actions
    .filter((action) => action.place === place && (action.when?.(shown) ?? true))
    .sort((a, b) => (a.order ?? 0) - (b.order ?? 0))
    .map(({ name, label, icon, group, repeats, enabled, run }) => ({
      name,
      icon,
      group,
      repeats,
      label: t(label),
      disabled: enabled ? !enabled(shown) : false,
      run: () => run(shown),
    }));
}
