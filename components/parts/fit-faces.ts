type Step = readonly [fit: number, gives: string];

// Unlike the stage's cards, these are read up close at a size that the person chose. So type shrinks only a little, and in
// the end it is the card that gives. standing.css says what each word does.

const QUIP_GOES_FIRST: Step[] = [
  [1, ''],
  [0.88, 'snug'],
  [1, 'terse'],
  [0.85, 'terse'],
  [0.72, 'terse'],
  [0.72, 'terse broken'],
  [0.72, 'terse broken bare'],
  [0.72, 'terse broken bare grown'],
];

/** Choosing a small card is the way to read its quip. */
const QUIP_STAYS: Step[] = [
  [1, ''],
  [0.88, 'snug'],
  [0.88, 'bare'],
  [0.72, 'bare'],
  [0.72, 'broken bare'],
  [0.72, 'broken bare grown'],
];

const fittedFor = new WeakMap<HTMLElement, string>();

/** Makes the words of standing cards fit. `room` is whatever else their size depends on. */
export function fitFaces(faces: HTMLElement[], room: string): void {
  let left = faces.flatMap((face) => {
    const card = face.parentElement as HTMLElement;
    const steps = card.matches('.chosen, .lingered, .winning') ? QUIP_STAYS : QUIP_GOES_FIRST;
    const key = [room, card.className, face.offsetWidth, face.querySelector('.words')?.textContent].join();
    if (fittedFor.get(face) === key) return [];
    fittedFor.set(face, key);
    return { face, steps };
  });
  // All take each step together, so that twenty cards cost no more layouts than one.
  for (let nth = 0; left.length > 0; nth++) {
    for (const { face, steps } of left) {
      const [fit, gives] = steps[nth] as Step;
      face.style.setProperty('--fit', String(fit));
      face.dataset.gives = gives;
    }
    left = left.filter(({ face, steps }) => nth + 1 < steps.length && overflows(face));
  }
}

function overflows(face: HTMLElement): boolean {
  // The words have a direction of their own, and only a box of that direction counts what spills from its end.
  const words = face.querySelector('.words') ?? face;
  return face.scrollHeight > face.clientHeight + 1 || words.scrollWidth > words.clientWidth + 1;
}
