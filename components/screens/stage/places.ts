// Where things lie on the stage. It is 80 units wide and 45 high at every size, and a card at scale 1 is 10 by 13.5.

export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A card's centre, and its size. */
export interface Place {
  x: number;
  y: number;
  scale: number;
}

const CARD = { width: 10, height: 13.5 };
const GAP = 0.7;
const LARGEST = 2.2;

export const AREAS = {
  prompts: { x: 2, y: 8.5, width: 18, height: 26.4 },
  table: { x: 22, y: 5.2, width: 56, height: 31.3 },
  /** The card that has just been turned, and the others meanwhile. */
  spotlight: { x: 23, y: 5.2, width: 25, height: 31.3 },
  wings: { x: 50.5, y: 6, width: 27.5, height: 29.7 },
  winners: { x: 22, y: 5.2, width: 26, height: 31.3 },
} satisfies Record<string, Area>;

/** Rows of cards, as large as the area allows, with each row centred. */
export function placesIn({ x, y, width, height }: Area, count: number): Place[] {
  const scaleWith = (columns: number): number => {
    const rows = Math.ceil(count / columns);
    const across = (width - GAP * (columns - 1)) / columns / CARD.width;
    return Math.min(LARGEST, across, (height - GAP * (rows - 1)) / rows / CARD.height);
  };
  const choices = Array.from({ length: count }, (_, nth) => nth + 1);
  const columns = choices.reduce((best, next) => (scaleWith(next) > scaleWith(best) ? next : best), 1);
  const [scale, rows] = [scaleWith(columns), Math.ceil(count / columns)];
  return choices.map((_, nth) => {
    const row = Math.floor(nth / columns);
    const inRow = Math.min(columns, count - row * columns);
    return {
      x: x + width / 2 + ((nth % columns) - (inRow - 1) / 2) * (CARD.width * scale + GAP),
      y: y + height / 2 + (row - (rows - 1) / 2) * (CARD.height * scale + GAP),
      scale,
    };
  });
}

/** For each of `count` slots. `chosen` are those in the spotlight, or at a verdict the winners, whom the rest make way for. */
export function tablePlaces(count: number, chosen: number[], area: 'spotlight' | 'winners'): Place[] {
  const rest = placesIn(chosen.length > 0 && area === 'spotlight' ? AREAS.wings : AREAS.table, count);
  const front = placesIn(AREAS[area], chosen.length);
  return rest.map((place, slot) => front[chosen.indexOf(slot)] ?? place);
}

/** Below this a quip could not be read on a call, so the title has its room. */
export function hasRoomForNote({ scale }: Place): boolean {
  return scale >= 1.6;
}

export function styleOf({ x, y, scale }: Place): Record<string, number> {
  return { '--x': x, '--y': y, '--scale': scale };
}
