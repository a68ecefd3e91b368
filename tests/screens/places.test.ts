import { expect, it } from 'vitest';
import { AREAS, placesIn } from '../../components/screens/stage/places.ts';
import { range } from '../support/table.ts';

/** Two cards from each of 20 seats, and Mr. Nobody's. */
const MOST_CARDS = 41;

it.each(Object.entries(AREAS))(
  'any number of cards lie inside the stage’s %s, and none on another',
  (_, area) => {
    for (const count of range(MOST_CARDS, 1)) {
      const boxes = placesIn(area, count).map(({ x, y, scale }) => [
        x - 5 * scale,
        x + 5 * scale,
        y - 6.75 * scale,
        y + 6.75 * scale,
      ]);
      const [left, right, top, bottom] = [
        area.x - 1e-9,
        area.x + area.width + 1e-9,
        area.y - 1e-9,
        area.y + area.height + 1e-9,
      ];
      const strays = boxes.filter(
        (box) => box[0] < left || box[1] > right || box[2] < top || box[3] > bottom,
      );
      const overlaps = boxes.filter((a, nth) =>
        boxes.slice(0, nth).some((b) => a[0] < b[1] && b[0] < a[1] && a[2] < b[3] && b[2] < a[3]),
      );
      expect([boxes.length, strays, overlaps], `${count} cards`).toEqual([count, [], []]);
    }
  },
);
