import { language } from '../text/language.ts';
import type { Cue } from './cues.ts';

/** Pitches in hertz, played one after another. */
const TUNES: Record<Cue['kind'], number[]> = {
  prompt: [],
  card: [392],
  turn: [523, 784],
  nudge: [659, 659],
  suspense: [],
  verdict: [523, 659, 784],
  winner: [523, 659, 784, 1047],
};
const NOTE_S = 0.11;
/** Quiet, because microphones are open. */
const VOLUME = 0.06;
/** Longer than any tune. */
const AWAKE_MS = 1000;
/** A chime that was held up for longer, as by a phone call, is no longer news. */
const STALE_MS = 2000;

/** One for the evening: WebKit starts each only in a tap, but from then on resumes it without one. */
let audio: AudioContext | undefined;
let isUnlocked = false;
let isSpeechUnlocked = false;
let rest: ReturnType<typeof setTimeout> | undefined;

/** Waits for as long as the browser forbids sound. Nothing, if there is no device to make it. */
async function wake(): Promise<AudioContext | undefined> {
  audio ??= new AudioContext();
  const context = audio;
  clearTimeout(rest);
  isUnlocked = false;
  try {
    await context.resume();
  } catch {
    return undefined;
  }
  isUnlocked = true;
  clearTimeout(rest);
  // Left running, it would keep the sound card awake all evening.
  rest = setTimeout(() => context.suspend().catch(() => {}), AWAKE_MS);
  return context;
}

/** To be called in a tap, with no `await` before it. */
export function unlockChimes(): void {
  if (!isUnlocked || audio?.state === 'interrupted') void wake();
}

export async function chime(kind: Cue['kind']): Promise<void> {
  const tune = TUNES[kind];
  if (tune.length === 0) return;
  const askedAt = Date.now();
  const context = await wake();
  if (!context || Date.now() - askedAt > STALE_MS) return;
  tune.forEach((frequency, index) => {
    const start = context.currentTime + index * NOTE_S;
    const tone = new OscillatorNode(context, { frequency, type: 'triangle' });
    const fade = new GainNode(context, { gain: 0 });
    fade.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + 2 * NOTE_S);
    tone.connect(fade).connect(context.destination);
    tone.start(start);
    tone.stop(start + 2 * NOTE_S);
  });
}

/** Likewise in a tap: iOS ignores speech until some has been asked for in one. */
export function unlockSpeech(): void {
  if (isSpeechUnlocked || typeof speechSynthesis === 'undefined') return;
  const voice = bestLocalVoice();
  if (!voice) return;
  isSpeechUnlocked = true;
  if (speechSynthesis.speaking) return;
  say('', voice);
  // An engine that never finishes saying nothing would hold up all that follows.
  speechSynthesis.cancel();
}

/** With a voice on this device or not at all: the others send their text to a server. */
export async function speak(words: string): Promise<void> {
  const voice = await localVoice();
  if (voice) say(words, voice);
}

function say(words: string, voice: SpeechSynthesisVoice): void {
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { voice }));
}

export async function localVoice(): Promise<SpeechSynthesisVoice | undefined> {
  if (typeof speechSynthesis === 'undefined') return undefined;
  // The list arrives a moment after it is first asked for.
  if (speechSynthesis.getVoices().length === 0) await new Promise((resolve) => setTimeout(resolve, 500));
  return bestLocalVoice();
}

function bestLocalVoice(): SpeechSynthesisVoice | undefined {
  const local = speechSynthesis.getVoices().filter(({ localService }) => localService);
  const fluent = local.filter(({ lang }) => lang.startsWith(language.value.tag));
  return fluent.find((voice) => voice.default) ?? fluent[0] ?? local[0];
}
