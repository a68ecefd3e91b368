import type { Cue } from './cues.ts';
import { BEAT_MS } from './staging.ts';
import type { Note } from './synth.ts';

// One family: cards on a cloth, a marimba, and a small bell for good news. Every pitch is from one pentatonic
// scale, so sounds that overlap agree. None is below middle C, since a phone's speaker has no bass.

/** Only the stage asks for `play`, a face-down card landing, and for `point`. */
export type Sound = Exclude<Cue['kind'], 'remark'> | 'play' | 'point';

// biome-ignore format: an octave to a line
const [
  C4, D4, F4, G4, A4,
  C5, D5, F5, G5, A5,
  C6, F6,
] = [
  261.63, 293.66, 349.23, 392, 440,
  523.25, 587.33, 698.46, 783.99, 880,
  1046.5, 1396.91,
] as const;

const struckOn =
  (voice: Note['voice'], usualLength: number) =>
  (at: number, pitch: number, level: number, length = usualLength): Note => ({
    voice,
    at,
    pitch,
    level,
    length,
  });

const wood = struckOn('wood', 0.45);
const bell = struckOn('bell', 0.8);
const cloth = struckOn('cloth', 0.14);
const paper = struckOn('paper', 0.1);

/** The roll stops short of the verdict: the held breath is part of it. */
const ROLL_S = BEAT_MS.pair / 1000 - 0.5;
const ROLL_STROKES = 22;

/** Quickens, swells and climbs, and ends on the chord that the verdict resolves. */
function roll(): Note[] {
  return Array.from({ length: ROLL_STROKES }, (_, stroke) => {
    const along = stroke / (ROLL_STROKES - 1);
    const [left, right] = along < 0.4 ? [C4, G4] : along < 0.75 ? [D4, G4] : [G4, C5];
    return wood(ROLL_S * along * (1.3 - 0.3 * along), stroke % 2 ? right : left, 0.2 + 0.4 * along, 0.25);
  });
}

export const DESIGNS: Record<Sound, Note[]> = {
  // The deal: a riffle, and then two notes that rise like a question.
  prompt: [
    ...[0, 0.08, 0.15, 0.21, 0.26].map((at, nth) => paper(at, 1500 + 150 * nth, 0.7, 0.08)),
    cloth(0.38, C4, 0.4),
    wood(0.38, F4, 0.65),
    wood(0.52, G4, 0.5),
    wood(0.52, C5, 0.45, 0.6),
  ],
  // These two come up to nineteen times a round, so they are the slightest.
  play: [paper(0, 1200, 0.6, 0.07), cloth(0.02, C4, 0.6)],
  card: [paper(0, 1900, 0.7), wood(0.07, A4, 0.65, 0.3)],
  // These two must be noticed over talk, so they are the plainest.
  turn: [wood(0, C5, 0.8), wood(0.13, A5, 0.55), bell(0.13, F5, 0.5, 0.6)],
  nudge: [0, 0.15].flatMap((at) => [cloth(at, F4, 0.45), wood(at, D5, 0.7, 0.22)]),
  suspense: roll(),
  verdict: [
    wood(0, C5, 0.7, 0.25),
    wood(0.11, F4, 0.5, 0.7),
    wood(0.125, A4, 0.4, 0.7),
    bell(0.14, F5, 0.5, 0.75),
    bell(0.155, A5, 0.25, 0.7),
  ],
  point: [wood(0, G5, 0.5, 0.16), bell(0.07, C6, 0.65, 0.5)],
  // A run up, a skip, and the verdict's chord spread wide.
  winner: [
    ...[F4, G4, A4, C5].map((pitch, nth) => wood(0.09 * nth, pitch, 0.6, 0.3)),
    wood(0.36, D5, 0.8),
    wood(0.36, F4, 0.35),
    wood(0.63, C5, 0.7, 0.25),
    wood(0.72, G5, 0.6, 0.25),
    ...[F4, A4, C5].map((pitch, nth) => wood(0.9 + 0.015 * nth, pitch, 0.42, 1)),
    bell(0.93, F5, 0.6, 1.2),
    bell(1.08, A5, 0.3, 1),
    bell(1.2, C6, 0.25, 0.9),
    bell(1.32, F6, 0.18),
  ],
};

/** In seconds. */
export function lengthOf(notes: Note[]): number {
  return Math.max(0, ...notes.map(({ at, length }) => at + length));
}

/** A roll that starts late, as while headphones wake, loses its beginning so as to end on time. */
export function notesFor(kind: Sound, lateMs: number): Note[] {
  if (kind !== 'suspense') return DESIGNS[kind];
  return DESIGNS[kind].map((note) => ({ ...note, at: note.at - lateMs / 1000 })).filter(({ at }) => at >= 0);
}
