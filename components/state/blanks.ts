import { isBlank, isDecided } from '../../lib/game/state.ts';
import { blankToWrite, type GameView } from '../../lib/game/view.ts';
import { memberIn } from '../../lib/room/view.ts';
import type { Drafts, Writing } from '../../lib/store/drafts.ts';
import type { Scene } from './scene.ts';

// Words stay with the blank that they were written on, for as long as their writer has it.
// Both piles of every game number their blanks alike, and a blank that is discarded comes round again.

export type Blank = Pick<Writing, 'pile' | 'card'>;
type Sight = Pick<Scene, 'room' | 'game'>;

/** More than full hands of blanks in all the rooms that a browser keeps. */
const MOST_WRITINGS = 100;

export function typedOn(blank: Blank, { writings = [] }: Drafts, sight: Sight): string {
  return writings.find((writing) => isOn(blank, writing, sight))?.text ?? '';
}

export function withWords(blank: Blank, text: string, drafts: Drafts, sight: Sight): Drafts {
  const { game } = sight;
  const round = blank.pile === 'prompts' || isPlayed(blank, game) ? game.round.id : undefined;
  const others = (drafts.writings ?? []).filter((writing) => !isOn(blank, writing, sight));
  const writing = { ...blank, writer: writerIn(sight), match: game.match.number, round, text };
  return { ...drafts, writings: [...others, writing].slice(-MOST_WRITINGS) };
}

/** Brings the words up to date with where their blanks are now. Other rooms' words are left alone. */
export function followBlanks(before: Drafts, sight: Sight): Drafts {
  const { game } = sight;
  let drafts = before.blank === undefined ? before : withStrayWordsPlaced(before, sight);
  for (const { card, text } of game.played) {
    if (text) drafts = withWords({ pile: 'answers', card }, text, drafts, sight);
  }
  const writings = drafts.writings?.flatMap((writing) => {
    if (writing.writer !== writerIn(sight)) return writing;
    if (!isStillHeld(writing, game)) return [];
    const isBack = writing.pile === 'answers' && game.hand.includes(writing.card);
    return isBack ? { ...writing, round: undefined } : writing;
  });
  return { ...drafts, writings };
}

function isStillHeld(writing: Writing, game: GameView): boolean {
  const { pile, card, match, round = game.round.id } = writing;
  if (match !== game.match.number) return false;
  if (pile === 'prompts') return round === game.round.id;
  if (isPlayed(writing, game)) return !isDecided(game.stage);
  // No view may have been open since it was played. If that round had a verdict, it has been dealt afresh.
  const cameBack = round >= game.round.id - (game.round.after ? 1 : 0);
  return game.hand.includes(card) && cameBack;
}

/** Release 1's words named no card. They go on the blank that they were most likely meant for, if there is one. */
function withStrayWordsPlaced({ blank: text = '', ...drafts }: Drafts, sight: Sight): Drafts {
  const { choice } = drafts;
  if (choice && choice.code !== sight.room.code) return drafts;
  const prompt = blankToWrite(sight.game);
  if (prompt) return withWords({ pile: 'prompts', card: prompt.card }, text, drafts, sight);
  const held = choice ? sight.game.hand.filter(isBlank) : [];
  const card = held.find((blank) => blank === choice?.which) ?? held[0];
  return card === undefined ? drafts : withWords({ pile: 'answers', card }, text, drafts, sight);
}

function isOn({ pile, card }: Blank, writing: Writing, sight: Sight): boolean {
  return writing.writer === writerIn(sight) && writing.pile === pile && writing.card === card;
}

function isPlayed({ card }: Blank, { played }: GameView): boolean {
  return played.some((face) => face.card === card);
}

function writerIn({ room }: Sight): string {
  return memberIn(room, room.you)?.key ?? '';
}
