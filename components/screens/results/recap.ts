import { nameIn } from '../../../lib/client/names.ts';
import { readersInWords } from '../../../lib/client/postscripts.ts';
import type { Pile } from '../../../lib/decks/card.ts';
import type { Emoji } from '../../../lib/decks/symbols.ts';
import { cardsTitled } from '../../../lib/decks/typed.ts';
import { wonBy } from '../../../lib/game/view.ts';
import { bestLoved, type GameRecord, type RoundRecord } from '../../../lib/room/history/records.ts';
import type { RoomView } from '../../../lib/room/view.ts';
import { t } from '../../../lib/text/language.ts';
import type { CardFace } from '../../parts/card-face.tsx';
import { pictureOf } from '../../state/pictures.ts';
import type { Scene } from '../../state/scene.ts';
import { pictured } from '../game/card-faces.ts';
import { standings } from '../game/standings.ts';
import { avatarOf } from '../room/people.ts';
import { bestPairs, type Pair, pairOf } from './best-pairs.ts';

const MOST_PAIRS = 3;

/** A finished game, for the winner's screen, for the clipboard and for the picture. */
export interface Recap {
  headline: string;
  winners: number[];
  /** The winners first. */
  players: { id: number; face: Emoji; name: string; won: CardFace[]; gamesWon: number }[];
  piles: Scene['piles'];
  pairs: Pair[];
  /** Who guessed whose picks best, a sentence each. History does not keep these. */
  readers: string[];
}

export function recapOf(scene: Scene, history: RoundRecord[]): Recap {
  const { room, game, piles, name } = scene;
  const winners = game.stage.phase === 'over' ? game.stage.winners : [];
  return {
    headline: t('cues.winners', { names: winners.map(name) }),
    winners,
    players: standings(scene)
      .sort((a, b) => Number(winners.includes(b)) - Number(winners.includes(a)))
      .map((id) => ({
        id,
        face: avatarOf(room, id).emoji,
        name: name(id),
        won: wonBy(game, id).map((card) => pictured(piles.prompts, scene.prompt({ card }))),
        gamesWon: room.tally[id] ?? 0,
      })),
    piles,
    pairs: bestPairs(scene, history, MOST_PAIRS),
    readers: readersInWords(scene),
  };
}

/** The same, from History. */
export function pastRecapOf(room: RoomView, record: GameRecord, history: RoundRecord[]): Recap {
  const { match, winners, players } = record;
  const piles = pilesIn(record);
  return {
    headline: t('cues.winners', { names: winners.map((id) => nameIn(room, record, id)) }),
    winners,
    players: players
      .toSorted(
        (a, b) =>
          Number(winners.includes(b.id)) - Number(winners.includes(a.id)) || b.words.length - a.words.length,
      )
      .map(({ id, words, typed }) => ({
        id,
        face: avatarOf(room, id).emoji,
        name: nameIn(room, record, id),
        won: cardsTitled(words, { typed }).map((card) => pictured(piles.prompts, card)),
        gamesWon: 0,
      })),
    piles,
    pairs: bestLoved(history, match).map((play) => pairOf(piles, play.round, play)),
    readers: [],
  };
}

/** History does not keep the rules, but the built-in cards tell when the red ones were those to be won. */
function pilesIn({ players }: GameRecord): Scene['piles'] {
  const holds = (pile: Pile): boolean =>
    players.some(({ words }) => words.some((title) => pictureOf(pile, { title })));
  return holds('red') && !holds('green')
    ? { prompts: 'red', answers: 'green' }
    : { prompts: 'green', answers: 'red' };
}

export function pairInWords({ prompts, answer }: Pair): string {
  return t('results.play', { titles: prompts.map(({ title }) => title), answer: answer.title });
}

/** It counts what each player won without naming it: in plain text, a title beside a name reads as a label. */
export function recapText({ headline, players, pairs, readers }: Recap): string {
  const credited = (pair: Pair): string =>
    pair.by ? t('results.pairBy', { pair: pairInWords(pair), name: pair.by }) : pairInWords(pair);
  return [
    marked('🍎', headline),
    ...players.map(({ face, name, won }) => marked(face, t('results.score', { name, cards: won.length }))),
    ...(pairs.length > 0 ? ['', t('results.bestPairs')] : []),
    ...pairs.map((pair) => marked(pair.cheers > 0 ? '❤️' : '🃏', credited(pair))),
    ...(readers.length > 0 ? ['', t('courtesies.readers')] : []),
    ...readers.map((line) => marked('🧐', line)),
    '',
    t('results.signature'),
  ].join('\n');
}

/** A line with an emoji for its bullet. */
function marked(emoji: string, line: string): string {
  return `${emoji} ${line}`;
}
