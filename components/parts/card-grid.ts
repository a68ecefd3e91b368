/** How standing cards share a box. Lengths are in rems. */
export interface CardGrid {
  columns: number;
  width: number;
  height: number;
  gap: number;
}

/** Unless the box is so wide that a hand would look lost in it. */
const WIDEST = 12.5;
/** Any smaller, and a picture and a title no longer both fit. */
const SMALLEST = 5;
const WHEN_SCROLLING = 6;
/** Height over width. A card gets squarer before it gets narrower. */
const TALLEST = 1.5;
const SQUATTEST = 0.9;
/** What another row must gain to be worth it: one row reads as a hand. */
const ROW_COST = 0.85;

/** The largest cards that all fit. If none do, small ones in as many rows as it takes. */
export function gridFor(count: number, across: number, down: number): CardGrid {
  const gap = across > 42 && count <= 10 ? 0.75 : 0.5;
  const share = (length: number, parts: number): number => (length + gap) / parts - gap;
  const widest = Math.max(WIDEST, across / 6);
  let best: CardGrid | undefined;
  let bestWorth = 0;
  for (let rows = 1; rows <= count; rows++) {
    const columns = Math.ceil(count / rows);
    const width = Math.min(widest, share(across, columns), share(down, rows) / SQUATTEST);
    const height = Math.min(width * TALLEST, share(down, rows));
    const standing = Math.min(width, Math.max(height / 1.25, 7.5));
    const worth = standing * height * ROW_COST ** rows;
    if (Math.min(width, height) < SMALLEST || worth <= bestWorth) continue;
    best = { columns, width: standing, height, gap };
    bestWorth = worth;
  }
  if (best) return best;
  const columns = Math.max(1, Math.floor((across + gap) / (WHEN_SCROLLING + gap)));
  const width = share(across, columns);
  return { columns, width, height: width * 1.1, gap };
}
