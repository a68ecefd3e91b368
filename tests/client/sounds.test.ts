import { afterEach, beforeEach, expect, it, type Mock, vi } from 'vitest';
import { DESIGNS, lengthOf, notesFor } from '../../lib/client/sound-designs.ts';
import { BEAT_MS } from '../../lib/client/staging.ts';

let sounds: typeof import('../../lib/client/sounds.ts');
let contexts: WebKitContext[];
let note: Mock<() => void>;
let isInTap: boolean;

/** Starts only in a tap. Until then, whoever asks is kept waiting. */
class WebKitContext {
  state: AudioContextState = 'suspended';
  currentTime = 0;
  isAllowed = false;
  readonly #waiting: (() => void)[] = [];

  constructor() {
    contexts.push(this);
  }

  resume(): Promise<void> {
    const resumed = new Promise<void>((resolve) => this.#waiting.push(resolve));
    this.isAllowed ||= isInTap;
    if (!this.isAllowed) return resumed;
    this.state = 'running';
    for (const resolve of this.#waiting.splice(0)) resolve();
    return resumed;
  }

  createBuffer(): unknown {
    return { getChannelData: () => new Float32Array(1) };
  }

  async suspend(): Promise<void> {
    this.state = 'suspended';
  }
}

class Parameter {
  setValueAtTime = (): this => this;
  linearRampToValueAtTime = (): this => this;
  exponentialRampToValueAtTime = (): this => this;
}

class SoundNode {
  gain = new Parameter();
  frequency = new Parameter();
  connect = (next: unknown): unknown => next;
  start = note;
  stop(): void {}
}

async function tap(): Promise<void> {
  isInTap = true;
  sounds.unlockChimes();
  isInTap = false;
  await vi.advanceTimersByTimeAsync(0);
}

const aWhile = (): Promise<unknown> => vi.advanceTimersByTimeAsync(60_000);
const states = (): AudioContextState[] => contexts.map(({ state }) => state);

beforeEach(async () => {
  [contexts, note, isInTap] = [[], vi.fn(), false];
  vi.resetModules();
  sounds = await import('../../lib/client/sounds.ts');
  vi.useFakeTimers();
  vi.stubGlobal('AudioContext', WebKitContext);
  for (const node of ['Oscillator', 'Gain', 'WaveShaper', 'BiquadFilter', 'AudioBufferSource'])
    vi.stubGlobal(`${node}Node`, SoundNode);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it('one tap lets every later chime sound, from one context that rests in between', async () => {
  await tap();
  for (let round = 0; round < 3; round++) {
    await aWhile();
    await tap();
    expect(states()).toEqual(['suspended']);
    note.mockClear();
    await sounds.chime('nudge');
    expect(note).toHaveBeenCalled();
    expect(states()).toEqual(['running']);
  }
});

it('a chime that waited long for the first tap is dropped', async () => {
  void sounds.chime('nudge');
  await aWhile();
  await tap();
  expect(states()).toEqual(['running']);
  expect(note).not.toHaveBeenCalled();
});

it('after a phone call has taken the sound away, the next tap brings it back', async () => {
  await tap();
  await aWhile();
  Object.assign(contexts[0] ?? {}, { state: 'interrupted', isAllowed: false });
  await tap();
  await sounds.chime('nudge');
  expect(note).toHaveBeenCalled();
});

it('with no device to make sound, a chime is silent and nothing fails', async () => {
  vi.spyOn(WebKitContext.prototype, 'resume').mockRejectedValueOnce(new Error('No device'));
  await sounds.chime('nudge');
  expect(note).not.toHaveBeenCalled();
});

it.each(Object.keys(DESIGNS) as (keyof typeof DESIGNS)[])(
  '“%s” ends before the context rests',
  async (kind) => {
    await tap();
    await sounds.chime(kind);
    expect(note).toHaveBeenCalled();
    await vi.advanceTimersByTimeAsync(1000 * lengthOf(DESIGNS[kind]) + 100);
    expect(states()).toEqual(['running']);
  },
);

it('a sound that is asked for many times at once is played once', async () => {
  await tap();
  await sounds.chime('play');
  const once = note.mock.calls.length;
  await aWhile();
  await Promise.all(Array.from({ length: 19 }, () => sounds.chime('play')));
  expect(note).toHaveBeenCalledTimes(2 * once);
});

it.each([0, 400, 1500])('the roll ends before the verdict, though it starts %i ms late', (lateMs) => {
  const notes = notesFor('suspense', lateMs);
  expect(notes).not.toEqual([]);
  expect(lateMs + 1000 * lengthOf(notes)).toBeLessThan(BEAT_MS.pair - 100);
});
