import { type Emoji, SYMBOLS } from '../../../../lib/decks/symbols.ts';
import { APPLE } from '../../../parts/apple-paths.ts';
import { type Fitted, fitText, LEADING, type Room } from './fit-text.ts';
import { type Drawings, fontAt } from './materials.ts';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Clockwise from the top left. */
export type Corners = [number, number, number, number];

interface Lettering extends Room {
  colour: string;
  weight?: number;
  align?: 'left' | 'center' | 'right';
}

const MEASURED_AT = 100;
const FIRST_LETTER_RIGHT_TO_LEFT = /^\P{L}*[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/u;

/** The strokes that the keepsake is made of. An `x` and a `y` are a thing's middle, unless they are in a box. */
export class Brush {
  readonly pen: CanvasRenderingContext2D;
  readonly drawings: Drawings;

  constructor(pen: CanvasRenderingContext2D, drawings: Drawings) {
    this.pen = pen;
    this.drawings = drawings;
  }

  /** Draws around a new origin, tilted by so many degrees. */
  at(x: number, y: number, tilt: number, draw: () => void): void {
    this.pen.save();
    this.pen.translate(x, y);
    this.pen.rotate((tilt * Math.PI) / 180);
    draw();
    this.pen.restore();
  }

  /** Leaves its outline as the path. Safari 15 has no `roundRect`. */
  slab({ x, y, width, height }: Box, [first, second, third, fourth]: Corners, colour: string): void {
    const { pen } = this;
    pen.beginPath();
    pen.moveTo(x + first, y);
    pen.arcTo(x + width, y, x + width, y + height, second);
    pen.arcTo(x + width, y + height, x, y + height, third);
    pen.arcTo(x, y + height, x, y, fourth);
    pen.arcTo(x, y, x + width, y, first);
    pen.fillStyle = colour;
    pen.fill();
  }

  disc(x: number, y: number, radius: number, colour: string): void {
    this.pen.beginPath();
    this.pen.arc(x, y, radius, 0, 2 * Math.PI);
    this.pen.fillStyle = colour;
    this.pen.fill();
  }

  /** A sunburst that fades outwards from `colour`, which is in six hex digits. */
  rays(x: number, y: number, reach: number, colour: string, alpha: [inner: string, outer: string]): void {
    const { pen } = this;
    const fade = pen.createRadialGradient(x, y, reach * 0.15, x, y, reach);
    fade.addColorStop(0, colour + alpha[0]);
    fade.addColorStop(1, colour + alpha[1]);
    pen.beginPath();
    for (let ray = 0; ray < 18; ray++) {
      pen.moveTo(x, y);
      pen.arc(x, y, reach, (ray * Math.PI) / 9, ((ray + 0.5) * Math.PI) / 9);
    }
    pen.fillStyle = fade;
    pen.fill();
  }

  apple(x: number, y: number, size: number, fruit: string, leaf = fruit): void {
    this.at(x - size / 2, y - size / 2, 0, () => {
      this.pen.scale(size / 64, size / 64);
      this.pen.fillStyle = fruit;
      this.pen.fill(new Path2D(APPLE.fruit));
      this.pen.fillStyle = leaf;
      this.pen.fill(new Path2D(APPLE.leaf));
    });
  }

  /** False if it is missing. */
  drawing(name: string, x: number, y: number, size: number): boolean {
    const image = this.drawings.get(name);
    if (image) this.pen.drawImage(image, x - size / 2, y - size / 2, size, size);
    return Boolean(image);
  }

  symbol(emoji: Emoji, x: number, y: number, size: number): boolean {
    return this.drawing(SYMBOLS[emoji], x, y, size);
  }

  fit(words: string, room: Room, weight = 600): Fitted {
    this.pen.font = fontAt(MEASURED_AT, weight);
    return fitText(words, room, (line) => this.pen.measureText(line).width / MEASURED_AT);
  }

  write(words: string, x: number, y: number, lettering: Lettering): void {
    const { pen } = this;
    const { colour, weight = 600, align = 'center', width } = lettering;
    const { lines, size } = this.fit(words, lettering, weight);
    // As `dir="auto"` would, for all the lines alike. A name that is isolated in a sentence has no say.
    const isRightToLeft = FIRST_LETTER_RIGHT_TO_LEFT.test(words.replace(/\u2068.*?\u2069/gu, ''));
    const embedding = isRightToLeft ? '\u202b' : '\u202a';
    pen.font = fontAt(size, weight);
    pen.fillStyle = colour;
    pen.textAlign = align;
    lines.forEach((line, nth) => {
      // From the alphabetic baseline, the only one on which browsers agree.
      const baseline = y + size * (0.35 + LEADING * (nth - (lines.length - 1) / 2));
      pen.fillText(`${embedding}${line}\u202c`, x, baseline, width);
    });
  }
}
