/** Times are in seconds, and the pitch in hertz. A level of 1 is as loud as one note should be. */
export interface Note {
  voice: 'wood' | 'bell' | 'cloth' | 'paper';
  at: number;
  pitch: number;
  level: number;
  length: number;
}

type Overtone = [timesPitch: number, timesLevel: number, timesLength: number];

/** The higher ones die first, which is what makes a thing sound struck. */
// biome-ignore format: a voice to a line
const OVERTONES: Record<Exclude<Note['voice'], 'paper'>, Overtone[]> = {
  wood: [[1, 1, 1], [2, 0.12, 0.6], [4, 0.2, 0.25]],
  bell: [[1, 0.9, 1], [2.003, 0.25, 0.7], [3, 0.08, 0.4]],
  cloth: [[1, 1, 1], [2.3, 0.3, 0.5]],
};

/** Quiet, because microphones are open. */
const VOLUME = 0.08;
/** Up to the knee the mix is untouched. Above it, it bends, and never passes the ceiling. */
const LIMIT = { knee: 0.25, ceiling: 0.5 };
/** The audio thread is a little ahead of `currentTime`, and a note whose start it has missed would click. */
const LEAD_S = 0.02;
const RELEASE_S = 0.01;

/** Turns notes into sound, on a live context or an offline one. */
export class Synth {
  readonly #context: BaseAudioContext;
  readonly #mix: AudioNode;
  readonly #noise: AudioBuffer;

  constructor(context: BaseAudioContext) {
    this.#context = context;
    // Not a compressor, which would also turn the quiet sounds up.
    this.#mix = new WaveShaperNode(context, { curve: limitingCurve() });
    this.#mix.connect(context.destination);
    this.#noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = this.#noise.getChannelData(0);
    samples.set(samples.map(() => 2 * Math.random() - 1));
  }

  play(notes: Note[]): void {
    const now = this.#context.currentTime + LEAD_S;
    for (const note of notes) {
      const timed = { ...note, at: now + note.at };
      if (note.voice === 'paper') this.#rustle(timed);
      else for (const overtone of OVERTONES[note.voice]) this.#ring(timed, overtone);
    }
  }

  #ring({ voice, at, pitch, level, length }: Note, [timesPitch, timesLevel, timesLength]: Overtone): void {
    const frequency = pitch * timesPitch;
    const end = at + length * timesLength;
    const tone = new OscillatorNode(this.#context, { frequency });
    // A thud is a pitch that sags.
    if (voice === 'cloth')
      tone.frequency.setValueAtTime(frequency * 1.2, at).exponentialRampToValueAtTime(frequency * 0.6, end);
    tone.connect(this.#envelope(at, 0.005, end, level * timesLevel));
    tone.start(at);
    tone.stop(end);
  }

  #rustle({ at, pitch, level, length }: Note): void {
    const context = this.#context;
    const noise = new AudioBufferSourceNode(context, { buffer: this.#noise });
    noise
      .connect(new BiquadFilterNode(context, { type: 'bandpass', frequency: pitch, Q: 0.9 }))
      .connect(new BiquadFilterNode(context, { type: 'lowpass', frequency: pitch * 2 }))
      // The filters let little through.
      .connect(this.#envelope(at, length / 4, at + length, level * 2));
    noise.start(at, Math.random() / 2);
    noise.stop(at + length);
  }

  /** From silence and back to it, since a step at either end is a click. */
  #envelope(start: number, attack: number, end: number, level: number): AudioNode {
    const peak = level * VOLUME;
    const envelope = new GainNode(this.#context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(peak, start + attack)
      .exponentialRampToValueAtTime(peak / 100, end - RELEASE_S)
      .linearRampToValueAtTime(0, end);
    envelope.connect(this.#mix);
    return envelope;
  }
}

function limitingCurve(): Float32Array<ArrayBuffer> {
  const { knee, ceiling } = LIMIT;
  const room = ceiling - knee;
  // An odd number of points, so that silence stays silence.
  return Float32Array.from({ length: 1025 }, (_, point) => {
    const input = point / 512 - 1;
    const over = Math.abs(input) - knee;
    return over <= 0 ? input : Math.sign(input) * (knee + room * Math.tanh(over / room));
  });
}
