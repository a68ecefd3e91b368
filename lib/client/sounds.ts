import { DESIGNS, lengthOf, notesFor, type Sound } from './sound-designs.ts';
import { Synth } from './synth.ts';

export type { Sound };

/** Longer than any sound. */
const AWAKE_MS = 1000 * Math.max(...Object.values(DESIGNS).map(lengthOf)) + 300;
/** A chime that was held up for longer, as by a phone call, is no longer news. */
const STALE_MS = 2000;
/** The same sound again within this is the same news, as when two cards win: twice would only be louder. */
const ECHO_MS = 70;

/** One for the evening: WebKit starts each only in a tap, but from then on resumes it without one. */
let audio: AudioContext | undefined;
let synth: Synth | undefined;
let isUnlocked = false;
let rest: ReturnType<typeof setTimeout> | undefined;
const playedAt = new Map<Sound, number>();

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

export async function chime(kind: Sound): Promise<void> {
  const askedAt = Date.now();
  const context = await wake();
  const now = Date.now();
  if (!context || now - askedAt > STALE_MS || Math.abs(now - (playedAt.get(kind) ?? 0)) < ECHO_MS) return;
  playedAt.set(kind, now);
  synth ??= new Synth(context);
  synth.play(notesFor(kind, now - askedAt));
}
