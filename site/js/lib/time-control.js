/** A time control, written as in PGN: "300+3" is 300 seconds, and 3 more for each move. */

export const MOST_SECONDS = 10800;
export const MOST_INCREMENT = 180;

/** @param {unknown} text */
export function isClock(text) {
  const [, seconds, increment] = /^([1-9]\d*)\+(0|[1-9]\d*)$/.exec(`${text}`) ?? [];
  return typeof text === "string" && +seconds <= MOST_SECONDS && +increment <= MOST_INCREMENT;
}
