import { addressOf } from '../../../parts/picture.tsx';

/** By name. One that could not be loaded is missing. */
export type Drawings = Map<string, HTMLImageElement>;

/** A stalled download costs the keepsake one drawing, and no more than this. */
const PATIENCE_MS = 5_000;

export function fontAt(size: number, weight: number): string {
  return `${weight} ${size}px "Fredoka Variable", ui-rounded, system-ui, sans-serif`;
}

/** The font comes in a file for each script, so it needs the words that will be written. Never fails. */
export async function loadMaterials(names: string[], words: string): Promise<Drawings> {
  const drawings: Drawings = new Map();
  const loading = Promise.allSettled([
    document.fonts.load(fontAt(16, 600), words),
    ...[...new Set(names)].map(async (name) => drawings.set(name, await loadImage(addressOf(name)))),
  ]);
  await Promise.race([loading, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  return drawings;
}

function loadImage(src: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = new Image();
    Object.assign(image, { onload: () => resolve(image), onerror: reject, src });
  });
}
