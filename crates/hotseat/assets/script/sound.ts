// Every sound is made here, from a few notes. Nothing is downloaded.

import { isMuted } from "./mute";

/** A pitch as a MIDI number, then its start and length in seconds. */
type Note = readonly [pitch: number, start: number, length: number];

const run = (pitches: number[], step: number, length: number, start = 0): Note[] =>
  pitches.map((pitch, index) => [pitch, start + index * step, length]);

const TUNES: Record<string, readonly [OscillatorType, volume: number, Note[]]> = {
  tap: ["sine", 0.07, [[79, 0, 0.06]]],
  tick: ["square", 0.025, [[88, 0, 0.05]]],
  question: ["triangle", 0.12, run([50, 57, 62], 0.09, 0.5)],
  lifeline: ["sine", 0.12, run([81, 76, 81, 88], 0.07, 0.22)],
  ring: [
    "square",
    0.08,
    [0, 0.7, 2, 2.7].flatMap((start) => run([83, 88, 83, 88, 83, 88, 83, 88], 0.055, 0.07, start)),
  ],
  right: ["triangle", 0.16, run([72, 76, 79, 84], 0.07, 0.35)],
  safe: ["triangle", 0.14, [...run([67, 72, 76, 79], 0.09, 0.3), ...run([72, 76, 79, 84], 0, 1.1, 0.42)]],
  wrong: ["sawtooth", 0.06, [...run([51, 45], 0, 0.3), ...run([48, 42], 0, 0.9, 0.26)]],
  over: ["triangle", 0.12, run([67, 64, 60, 72], 0.15, 0.6)],
  win: [
    "triangle",
    0.13,
    [
      ...run([67, 67, 67], 0.13, 0.14),
      ...run([60, 64, 72], 0, 0.5, 0.4),
      ...run([65, 69, 77], 0, 0.35, 0.9),
      ...run([67, 71, 79], 0, 0.35, 1.2),
      ...run([48, 72, 76, 79, 84], 0.03, 2, 1.5),
    ],
  ],
};

const RINGS_FOR_MS = 4000;

let context: AudioContext | undefined;

/** On an iPhone, ambient sound obeys the silent switch and mixes with music. Playback does neither. */
function setSession(type: "ambient" | "playback"): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = type;
}

// Or the video that keeps a phone awake would make every sound playback.
setSession("ambient");

// Browsers allow sound only after a gesture, and suspend it again when a phone locks.
for (const gesture of ["click", "keydown"]) {
  const wake = (): void => {
    if (isMuted()) return;
    context ??= new AudioContext();
    if (context.state !== "running") void context.resume();
  };
  document.addEventListener(gesture, wake);
}

export function play(name: string): void {
  const tune = TUNES[name];
  if (name === "ring") ringAloud();
  if (tune) sound(...tune);
}

/** The whole room waits for the friend, and Safari can't make their phone vibrate. */
function ringAloud(): void {
  if (isMuted()) return;
  setSession("playback");
  void context?.resume();
  setTimeout(() => setSession("ambient"), RINGS_FOR_MS);
}

/** A heartbeat that lasts until the verdict. */
export function playSuspense(seconds: number): void {
  const beats = Array.from({ length: Math.floor(seconds / 0.55) }, (_, beat) => run([45, 43], 0.16, 0.15, beat * 0.55));
  sound("triangle", 0.3, beats.flat());
}

function sound(type: OscillatorType, volume: number, notes: Note[]): void {
  if (!context || isMuted() || document.hidden) return;
  for (const [pitch, delay, length] of notes) {
    const start = context.currentTime + delay;
    const voice = new OscillatorNode(context, { type, frequency: 440 * 2 ** ((pitch - 69) / 12) });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(volume, start + 0.012);
    envelope.gain.exponentialRampToValueAtTime(0.0005, start + length);
    voice.connect(envelope).connect(context.destination);
    voice.start(start);
    voice.stop(start + length);
  }
}
