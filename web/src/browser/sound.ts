import { getPrefs } from "./prefs";

type Note = [hertz: number, startSeconds: number, lengthSeconds: number, loudness: number];

const tunes = {
  move: [[523, 0, 0.07, 0.05]],
  fault: [
    [233, 0, 0.12, 0.08],
    [196, 0.08, 0.16, 0.08],
  ],
  tick: [[587, 0, 0.16, 0.1]],
  go: [[880, 0, 0.45, 0.12]],
  rival: [
    [659, 0, 0.15, 0.04],
    [494, 0.1, 0.25, 0.04],
  ],
  solved: [
    [523, 0, 0.3, 0.09],
    [659, 0.09, 0.3, 0.09],
    [784, 0.18, 0.3, 0.09],
    [1047, 0.27, 0.7, 0.09],
  ],
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof tunes;

let audio: AudioContext | undefined;

/** Browsers start audio only during a gesture, so call this in one for sounds that come by themselves. */
export function wakeSound(): void {
  if (getPrefs().muted || typeof AudioContext === "undefined") return;
  try {
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  } catch {} // no sound device
}

export function playSound(sound: Sound): void {
  // A suspended context would keep its notes and play them all at the next gesture.
  if (getPrefs().muted || audio?.state !== "running") return;
  for (const [frequency, after, length, loudness] of tunes[sound] as Note[]) {
    const start = audio.currentTime + after;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(loudness, start + 0.008);
    volume.gain.exponentialRampToValueAtTime(0.0001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
