/** Quiet synthesised sounds, and a light vibration. */

import { setting } from "../storage/settings.js";
import { hasTouched } from "./touched.js";

/** Each sound's pitches in hertz, the seconds that a note rings, and the vibration. */
const SOUNDS = {
  place: { pitches: [310], ring: 0.07, buzz: 8 },
  remove: { pitches: [260, 170], ring: 0.09, buzz: 18 },
  mill: { pitches: [523, 659, 784], ring: 0.3, buzz: 25 },
  win: { pitches: [523, 659, 784, 1047, 1319], ring: 0.6, buzz: 40 },
  lose: { pitches: [440, 392, 330], ring: 0.5, buzz: 25 },
  tick: { pitches: [880], ring: 0.06, buzz: 5 },
  refuse: { pitches: [140], ring: 0.12, buzz: 15 },
};
const NOTE_GAP = 0.09;
const QUIET_MS = 3000;

/** @type {AudioContext | undefined} */
let audio;
let sleep = 0;

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  // Browsers allow sound and vibration only once the player has touched the page.
  if (!hasTouched() || !setting("sound") || document.hidden) return;
  const { pitches, ring, buzz } = SOUNDS[name];
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(buzz);
  if (!window.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
  // Even in silence, a running context drains a battery.
  clearTimeout(sleep);
  sleep = setTimeout(() => audio?.suspend().catch(() => {}), QUIET_MS);
  for (const [index, frequency] of pitches.entries()) {
    const start = audio.currentTime + index * NOTE_GAP;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.14, start).exponentialRampToValueAtTime(0.001, start + ring);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + ring);
  }
}
