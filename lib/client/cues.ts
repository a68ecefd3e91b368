import type { Clock } from '../core/clock.ts';
import { answerCard, type Cards, promptCard } from '../game/faces.ts';
import type { CardId } from '../game/state.ts';
import { type GameView, tableOf } from '../game/view.ts';
import type { View } from '../room/view.ts';
import { t } from '../text/language.ts';
import { wordsOn } from './card-words.ts';
import { nameOf, readOut, titleFor } from './names.ts';
import { postscriptsTo } from './postscripts.ts';
import type { Snapshot } from './snapshot.ts';
import { BEAT_MS } from './staging.ts';
import { eventsBetween, type TableEvent } from './table-events.ts';

/** Something that has just happened at the table, for a sound, a voice or a screen reader. */
export interface Cue {
  /** A `remark` is words alone, with no sound of its own. */
  kind: 'prompt' | 'card' | 'suspense' | 'verdict' | 'winner' | 'turn' | 'nudge' | 'remark';
  words?: string;
  /** Until the screens have come to it, so that it gives nothing away. */
  afterMs?: number;
}

export function isMyTurn({ view, connection }: Snapshot): boolean {
  if (!view || connection?.is !== 'connected') return false;
  const { game, room } = view;
  return (
    Boolean(room.knocks[0] ?? room.dispute) || Boolean(game && !game.stop && game.awaited.includes(room.you))
  );
}

export function cuesBetween(before: Snapshot, after: Snapshot): Cue[] {
  const { view } = after;
  const cues = view?.game
    ? tableCues(eventsBetween(before, after), { ...view, game: view.game }, after.cards)
    : [];
  return view?.game && isMyTurn(after) && !isMyTurn(before) ? [...cues, { kind: 'turn' }] : cues;
}

function tableCues(events: TableEvent[], view: View & { game: GameView }, cards: Cards): Cue[] {
  const { room, game } = view;
  const { round, stage } = game;
  const has = (kind: TableEvent['kind']): boolean => events.some((event) => event.kind === kind);
  const cues: Cue[] = [];

  if (has('deal') && round.after === 'redrawn' && !('table' in stage))
    cues.push({ kind: 'remark', words: t('game.lines.redrawn') });

  if (has('prompt')) {
    const titles = round.prompts.map((card) => titleFor(view, promptCard(cards, game, { card })));
    const { everyoneVotes, opposite } = game.rules;
    const words = everyoneVotes
      ? t('cues.prompt.everyone', { titles, opposite })
      : t('cues.prompt.judge', { judge: nameOf(room, round.judge), titles, opposite });
    cues.push({ kind: 'prompt', words });
  }

  const isTurned = (card: CardId): boolean =>
    events.some((event) => event.kind === 'turn' && event.card === card);
  const turned = tableOf(stage).flatMap((shown) =>
    shown && isTurned(shown.card) ? answerCard(cards, game, shown) : [],
  );
  if (turned.length > 0) {
    // A card that is turned alone is read with its quip.
    const sentences = turned.map((card) =>
      readOut(titleFor(view, card), turned.length === 1 ? wordsOn(card).note : ''),
    );
    cues.push({ kind: 'card', words: sentences.join(' ') });
  }

  if ('wins' in stage && has('taker')) {
    cues.push({ kind: 'suspense' });
    for (const { slot, seat, unclaimed } of stage.wins) {
      const title = titleFor(view, answerCard(cards, game, stage.table[slot] ?? { card: -1 }));
      const words = unclaimed
        ? t('cues.unclaimed', { title })
        : t('cues.verdict', { winner: nameOf(room, seat), title });
      cues.push({ kind: 'verdict', words, afterMs: BEAT_MS.pair });
    }
    for (const { words } of postscriptsTo(view, (face) => answerCard(cards, game, face)))
      cues.push({ kind: 'remark', words, afterMs: BEAT_MS.pair });
  }
  if (stage.phase === 'over' && has('win')) {
    const names = stage.winners.map((id) => nameOf(room, id));
    const afterMs = has('taker') ? BEAT_MS.pair + BEAT_MS.taker + BEAT_MS.point : undefined;
    cues.push({ kind: 'winner', words: t('cues.winners', { names }), afterMs });
  }
  return cues;
}

/** Hands on each batch of cues when its time has come. */
export function inTime(cues: Cue[], clock: Clock, give: (due: Cue[]) => void): void {
  for (const ms of new Set(cues.map(({ afterMs }) => afterMs))) {
    const due = cues.filter(({ afterMs }) => afterMs === ms);
    if (ms) clock.after(ms, () => give(due));
    else give(due);
  }
}
