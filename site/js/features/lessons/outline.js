/** Where a lesson stands in its course. */

import { progress } from "../../storage/progress.js";

/**
 * @typedef {{name: string, course: number, tasks: number}} Entry
 * @typedef {{lessons: Entry[], opponents: Record<number, number>}} Courses
 *
 * @typedef {object} Place
 * @property {string[]} names The lessons of its course.
 * @property {boolean} endsCourse
 * @property {string} [next] The lesson after it, which may begin the next course.
 * @property {number} opponent The level to play after its course.
 *
 * @typedef {Entry & Place} Outline
 */

/** @type {(courses: Courses, name: string) => Outline | null} */
export function outlineOf({ lessons, opponents }, name) {
  const index = lessons.findIndex((lesson) => lesson.name === name);
  if (index < 0) return null;
  const [lesson, next] = lessons.slice(index);
  return {
    ...lesson,
    names: lessons.filter(({ course }) => course === lesson.course).map((each) => each.name),
    endsCourse: next?.course !== lesson.course,
    next: next?.name,
    opponent: opponents[lesson.course],
  };
}

/** Lessons can be taken in any order, so the last one says nothing of the rest. @param {Outline} outline */
export const isCourseDone = ({ names }) =>
  names.every((name) => progress.read().lessons.includes(name));
