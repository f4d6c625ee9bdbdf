/** The way into a lesson of either course. */

/** @import { Route } from "../../shell/router.js" */
import { addIcons } from "../../ui/icons.js";
import { Lesson } from "./lesson.js";

addIcons({
  "next-lesson second-course": "m7 6 6 6-6 6M17 6v12",
  "play-level": "M7 5v14l12-7z",
  "all-lessons": "M9 6h11M9 12h11M9 18h11M4 6h.01M4 12h.01M4 18h.01",
});

/** @param {Route} route */
export const route = ({ name, kept }) => new Lesson(name).open(kept?.task);
