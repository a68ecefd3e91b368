import type { Emoji } from '../../../../lib/decks/symbols.ts';
import { figure, language, t } from '../../../../lib/text/language.ts';
import { directionOf } from '../../../../lib/text/languages.ts';
import type { Pair } from '../best-pairs.ts';
import type { Recap } from '../recap.ts';
import type { Brush } from './brush.ts';
import { CARD, drawCard } from './draw-card.ts';

/** A strip across the keepsake, which draws itself from a top of 0. */
export interface Band {
  height: number;
  draw(brush: Brush): void;
}

export const WIDTH = 1080;
const MIDDLE = WIDTH / 2;
const MARGIN = 48;
const INSIDE = WIDTH - 2 * MARGIN;
const COLOURS = { cream: '#fbf4e8', pale: '#cfe3cf', gold: '#fcc93a', red: '#e23b36', leaf: '#5cbb63' };
/** In one row. */
const MOST_CROWNS = { large: 5, small: 10 };
const CAPTION = 76;
/** From one card of a pair to the next, in em: they touch, but hide none of each other's words. */
const STRIDE = CARD.width + 0.45;

export function bandsOf(recap: Recap, at: number): Band[] {
  const [best, ...others] = recap.pairs;
  return [
    masthead(at),
    champions(recap),
    ...(best ? [heading(), pairs(recap, [best], 31)] : []),
    ...(others.length > 0 ? [pairs(recap, others, 22)] : []),
    scores(recap),
  ];
}

function masthead(at: number): Band {
  const line = { height: 60, colour: COLOURS.cream };
  return {
    height: 110,
    draw(brush) {
      brush.apple(MARGIN + 26, 64, 54, COLOURS.red, COLOURS.leaf);
      brush.write(t('common.appName'), MARGIN + 66, 70, { ...line, width: 300, size: 44, align: 'left' });
      const date = t('results.date', { at });
      brush.write(date, WIDTH - MARGIN, 70, { ...line, width: 380, size: 34, weight: 500, align: 'right' });
    },
  };
}

function champions({ headline, winners, players }: Recap): Band {
  const crowned = players.filter(({ id }) => winners.includes(id));
  const scale = Math.max(0.5, Math.min(1, MOST_CROWNS.large / crowned.length));
  const rows = Math.ceil(crowned.length / MOST_CROWNS.small);
  const across = Math.ceil(crowned.length / rows);
  const faces = Math.max(20, rows * 220 * scale);
  // A tie among many needs more lines.
  const room = {
    width: INSIDE,
    height: Math.min(330, 120 + 50 * Math.floor(headline.length / 50)),
    size: 96,
  };
  return {
    height: faces + room.height + 20,
    draw(brush) {
      if (crowned.length > 0) brush.rays(MIDDLE, 130, 560, COLOURS.gold, ['2a', '00']);
      crowned.forEach(({ face }, nth) => {
        const row = Math.floor(nth / across);
        const along = spread(nth % across, Math.min(across, crowned.length - row * across));
        drawAvatar(brush, face, MIDDLE + along * 190 * scale, (130 + row * 220) * scale, 82 * scale, true);
      });
      brush.write(headline, MIDDLE, faces + room.height / 2, { ...room, colour: COLOURS.gold });
    },
  };
}

/** Without it, the first card would read as a remark on the winner. */
function heading(): Band {
  const words = t('results.bestPairs');
  return {
    height: 84,
    draw(brush) {
      brush.write(words, MIDDLE, 40, { width: 260, height: 50, size: 38, colour: COLOURS.cream });
      for (const x of [MARGIN, MIDDLE + 150])
        brush.slab({ x, y: 39, width: INSIDE / 2 - 150, height: 4 }, [2, 2, 2, 2], '#ffffff30');
    },
  };
}

/** Side by side, in cards whose em is at most `largest`. */
function pairs({ piles }: Recap, row: Pair[], largest: number): Band {
  const share = (WIDTH - MARGIN) / row.length;
  const mostCards = Math.max(...row.map(({ prompts }) => prompts.length + 1));
  const em = Math.min(largest, (share - MARGIN) / (mostCards * STRIDE));
  const cardsHeight = (CARD.height + 1) * em;
  return {
    height: cardsHeight + CAPTION,
    draw(brush) {
      row.forEach(({ prompts, answer, by, cheers }, nth) => {
        const middle = MIDDLE + spread(nth, row.length) * share;
        const faces = [...prompts, answer];
        faces.forEach((face, place) => {
          const along = spread(place, faces.length);
          brush.at(middle + along * STRIDE * em, cardsHeight / 2, (along * 8) / (faces.length - 1), () => {
            drawCard(brush, face === answer ? piles.answers : piles.prompts, face, em);
            if (face === answer && cheers > 0) drawCheers(brush, cheers, em);
          });
        });
        const caption = { width: share - MARGIN, height: 56, size: 16 + largest / 2, weight: 500 };
        const credit = by ? t('results.playedBy', { name: by }) : cheers > 0 && t('results.loved');
        if (credit) brush.write(credit, middle, cardsHeight + 26, { ...caption, colour: COLOURS.pale });
      });
    },
  };
}

/** A sticker on the card's corner. */
function drawCheers(brush: Brush, cheers: number, em: number): void {
  brush.at((CARD.width / 2 - 1.2) * em, (0.5 - CARD.height / 2) * em, 6, () => {
    const radius = 1.05 * em;
    const box = { x: -2 * em, y: -radius, width: 4 * em, height: 2 * radius };
    brush.slab(box, [radius, radius, radius, radius], COLOURS.gold);
    brush.symbol('❤️', -0.85 * em, 0, 1.5 * em);
    brush.write(figure(cheers), 0.8 * em, 0, {
      width: 1.6 * em,
      height: 2 * em,
      size: 1.4 * em,
      colour: '#2a201b',
    });
  });
}

function scores({ players, winners }: Recap): Band {
  const rows = Math.max(1, Math.ceil(players.length / 6));
  const across = Math.ceil(players.length / rows);
  const cell = { width: Math.min(240, INSIDE / across), height: 206 };
  const height = 44 + rows * cell.height + 66;
  return {
    height,
    draw(brush) {
      brush.slab({ x: 0, y: 0, width: WIDTH, height: height + 1 }, [0, 0, 0, 0], '#00000048');
      players.forEach(({ id, face, name, won }, nth) => {
        const row = Math.floor(nth / across);
        const inRow = Math.min(across, players.length - row * across);
        const [x, y] = [MIDDLE + spread(nth % across, inRow) * cell.width, 44 + row * cell.height];
        const isWinner = winners.includes(id);
        const width = cell.width - 16;
        drawAvatar(brush, face, x, y + 46, 46, isWinner);
        brush.write(name, x, y + 124, { width, height: 54, size: 32, colour: COLOURS.cream });
        const score = t('results.cards', { cards: won.length });
        const colour = isWinner ? COLOURS.gold : COLOURS.pale;
        brush.write(score, x, y + 164, { width, height: 36, size: 28, weight: 500, colour });
      });
      const signature = { width: INSIDE, height: 40, size: 24, weight: 400, colour: COLOURS.pale };
      brush.write(t('results.signature'), MIDDLE, height - 44, signature);
    },
  };
}

function drawAvatar(
  brush: Brush,
  face: Emoji,
  x: number,
  y: number,
  radius: number,
  isCrowned: boolean,
): void {
  brush.disc(x, y, radius, isCrowned ? COLOURS.gold : COLOURS.cream);
  brush.disc(x, y, radius * 0.91, COLOURS.cream);
  if (!brush.symbol(face, x, y, radius * 1.35)) brush.apple(x, y, radius, COLOURS.red, COLOURS.leaf);
  if (isCrowned) brush.at(x - radius * 0.3, y - radius * 1.2, -14, () => brush.symbol('👑', 0, 0, radius));
}

/** How many places from the middle of a row, which runs the way that the reader does. */
function spread(nth: number, count: number): number {
  return (nth - (count - 1) / 2) * (directionOf(language.value.tag) === 'rtl' ? -1 : 1);
}
