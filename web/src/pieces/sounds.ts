/**
 * Short sounds, made on the spot, and the buzz and the visible cue that go with some. The notes are plucked, like a
 * santur's.
 */
import { signal } from "@preact/signals";
import { preferences } from "../browser/preferences";
import { type Cue, showCue } from "./cues";

interface Recipe {
  /** Pitches in hertz, one after another. 0 is a rest. */
  notes?: readonly number[];
  /** A burst of noise: its pitch, seconds and loudness. */
  noise?: readonly [number, number, number];
  buzz?: readonly number[];
  /** Shown even when sound is off: a page cannot tell that an iPhone is on silent. */
  cue?: Cue;
}

const RECIPES = {
  turn: { notes: [587, 784], buzz: [40], cue: "turn" },
  hurry: { notes: [1175, 1175], buzz: [40, 50, 40], cue: "hurry" },
  card: { noise: [2400, 0.07, 0.25] },
  deal: { noise: [3600, 0.25, 0.14] },
  tick: { notes: [1175] },
  slap: { noise: [700, 0.14, 1], buzz: [60] },
  alarm: { notes: [880, 659, 880, 659], noise: [500, 0.1, 0.5], buzz: [90, 50, 160], cue: "alarm" },
  good: { notes: [587, 740, 880] },
  bad: { notes: [311, 233], buzz: [120] },
  chat: { notes: [988, 1319] },
  // These two begin with a rest, in which the board's own sound is heard.
  triumph: { notes: [0, 0, 0, 784, 0, 784, 880, 988, 0, 1175] },
  catch: { notes: [0, 0, 0, 0, 0, 466, 0, 440, 0, 415, 0, 311] },
  win: { notes: [587, 640, 740, 784, 880, 0, 784, 880, 932, 880, 0, 1175, 1175, 1175], buzz: [60, 60, 60, 60, 160] },
} satisfies Record<string, Recipe>;

export type Sound = keyof typeof RECIPES;

const NOTE_GAP = 0.09;
/** Every burst is cut from one stretch of noise, which is no shorter than the longest. */
const NOISE_SECONDS = 0.25;
let audio: AudioContext | undefined;
let noise: AudioBuffer | undefined;
/** Whether a tap has allowed this page to sound. */
export const hasAudio = signal(false);

/** Browsers allow sound and buzzing only after a tap, and phones suspend them again in the background. */
function wake(event: Event): void {
  if (!event.isTrusted || preferences.muted.peek()) return;
  const Context = window.AudioContext ?? (window as { webkitAudioContext?: typeof AudioContext }).webkitAudioContext;
  audio ??= Context && new Context();
  hasAudio.value = true;
  audio?.resume().catch(() => undefined);
}

addEventListener("click", wake);

function fading(context: AudioContext, loudness: number, start: number, seconds: number): GainNode {
  const volume = context.createGain();
  volume.gain.setValueAtTime(loudness, start);
  volume.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  volume.connect(context.destination);
  return volume;
}

function pluck(context: AudioContext, pitch: number, start: number): void {
  const string = context.createOscillator();
  string.type = "triangle";
  string.frequency.value = pitch;
  string.connect(fading(context, 0.18, start, 0.45));
  string.start(start);
  string.stop(start + 0.45);
}

function noiseFor(context: AudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, Math.ceil(context.sampleRate * NOISE_SECONDS), context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  return buffer;
}

function rustle(context: AudioContext, [pitch, seconds, loudness]: readonly [number, number, number]): void {
  noise ??= noiseFor(context);
  const source = context.createBufferSource();
  const filter = context.createBiquadFilter();
  source.buffer = noise;
  filter.type = "bandpass";
  filter.frequency.value = pitch;
  source.connect(filter);
  filter.connect(fading(context, loudness, context.currentTime, seconds));
  source.start(0, Math.random() * (NOISE_SECONDS - seconds), seconds);
}

export function sound(name: Sound): void {
  const { notes = [], noise: burst, buzz, cue }: Recipe = RECIPES[name];
  if (cue) showCue(cue);
  const context = audio;
  if (!context || preferences.muted.peek()) return;
  if (buzz) navigator.vibrate?.([...buzz]);
  if (context.state !== "running") return;
  for (const [index, pitch] of notes.entries()) {
    if (pitch) pluck(context, pitch, context.currentTime + index * NOTE_GAP);
  }
  if (burst) rustle(context, burst);
}
