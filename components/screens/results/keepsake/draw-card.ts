import type { Pile } from '../../../../lib/decks/card.ts';
import { drawingsIn } from '../../../../lib/decks/pictures.ts';
import type { CardFace } from '../../../parts/card-face.tsx';
import type { Box, Brush, Corners } from './brush.ts';
import { LEADING } from './fit-text.ts';

// The measures are those of parts/upright.css and parts/picture.css, in em.

export const CARD = { width: 10, height: 13.5 };
const EDGE = 0.55;

const LOOKS: Record<Pile, { hue: string; tile: string; corners: Corners; tileCorners: Corners }> = {
  red: {
    hue: '#c62f2b',
    tile: '#fff3e2',
    corners: [0.8, 0.8, 0.8, 0.8],
    tileCorners: [0.45, 0.45, 0.45, 0.45],
  },
  // Lighter than on paper, so that it stands out from the cloth.
  green: {
    hue: '#338a3f',
    tile: '#eef8e4',
    corners: [2.4, 0.8, 2.4, 0.8],
    tileCorners: [1.95, 0.45, 0.45, 0.45],
  },
};

/** Around the origin. */
export function drawCard(brush: Brush, pile: Pile, { title, picture }: CardFace, em: number): void {
  const { pen } = brush;
  const { hue, tile, corners, tileCorners } = LOOKS[pile];
  const scaled = (radii: Corners): Corners => radii.map((radius) => radius * em) as Corners;
  const [width, height, edge] = [CARD.width * em, CARD.height * em, EDGE * em];

  pen.save();
  Object.assign(pen, { shadowColor: '#00000070', shadowBlur: em, shadowOffsetY: 0.35 * em });
  brush.slab({ x: -width / 2, y: -height / 2, width, height }, scaled(corners), hue);
  pen.restore();

  // A long title takes its room from the picture.
  const tall = { width: width - 3 * edge, height: (title.length > 40 ? 6.4 : 4) * em, size: 1.65 * em };
  const oneLine = { ...tall, height: tall.size * LEADING + 1 };
  const room = brush.fit(title, oneLine).size > 0.8 * tall.size ? oneLine : tall;
  const { lines, size } = brush.fit(title, room);
  const foot = Math.max(3.9 * em, lines.length * size * LEADING + 1.1 * em);
  brush.write(title, 0, (height - foot) / 2 - 0.1 * em, { ...room, colour: '#fff' });

  const box = {
    x: edge - width / 2,
    y: edge - height / 2,
    width: width - 2 * edge,
    height: height - edge - foot,
  };
  pen.save();
  brush.slab(box, scaled(tileCorners), tile);
  pen.clip();
  drawPicture(brush, picture ? drawingsIn(picture) : [], box, hue);
  pen.restore();
}

function drawPicture(brush: Brush, names: string[], box: Box, hue: string): void {
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const side = 0.84 * Math.min(box.width, box.height);
  const [first, second] = names;
  if (!first || !names.every((name) => brush.drawings.has(name))) {
    brush.rays(x, y, box.width * 0.75, '#000000', ['00', '1c']);
    brush.apple(x, y, side * 0.7, hue);
  } else if (second) {
    brush.drawing(first, x - 0.09 * side, y - 0.09 * side, 0.82 * side);
    brush.drawing(second, x + 0.24 * side, y + 0.24 * side, 0.56 * side);
  } else brush.drawing(first, x, y, side);
}
