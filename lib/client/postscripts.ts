import { type Card, pilesFor } from '../decks/card.ts';
import type { Emoji } from '../decks/symbols.ts';
import type { Face, GameView } from '../game/view.ts';
import type { RoomView } from '../room/view.ts';
import { t } from '../text/language.ts';
import { naming } from '../text/twins.ts';
import { nameOf, titleFor } from './names.ts';

type Sight = { room: RoomView; game: GameView };

/** A line that follows who took the round. */
export interface Postscript {
  emoji: Emoji;
  words: string;
}

const MOST_FAVOURITES = 2;

/** A tie, who guessed the pick, and what the watchers liked. Past `mostNames`, people are only counted. */
export function postscriptsTo(
  sight: Sight,
  answer: (face: Face) => Card,
  mostNames = Infinity,
): Postscript[] {
  const { room, game } = sight;
  if (!('wins' in game.stage)) return [];
  const { wins, table, called = [] } = game.stage;
  const lines: Postscript[] = [];

  if (new Set(wins.flatMap(({ seat }) => seat ?? [])).size > 1)
    lines.push({ emoji: '🏆', words: t('courtesies.tie', { pile: pilesFor(game.rules).prompts }) });

  if (called.length > 0) {
    const names = called.map((id) => nameOf(room, id));
    const words = called.every((id) => id === room.you)
      ? t('courtesies.youCalled')
      : naming('courtesies.called', names, mostNames);
    lines.push({ emoji: '🧐', words });
  }

  const titles = table.filter(({ crowd }) => crowd).map((shown) => titleFor(sight, answer(shown)));
  if (titles.length > 0) {
    const words =
      titles.length > MOST_FAVOURITES
        ? t('courtesies.crowdSplit', { cards: titles.length })
        : t('courtesies.crowd', { titles });
    lines.push({ emoji: '👏', words });
  }
  return lines;
}

/** At the end of a game: who guessed whose picks best. */
export function readersInWords({ room, game: { stage } }: Sight): string[] {
  const readers = stage.phase === 'over' ? (stage.readers ?? []) : [];
  return readers.map(({ seat, judge, right, of }) =>
    t('courtesies.reader', { name: nameOf(room, seat), judge: nameOf(room, judge), right, of }),
  );
}
