import { ENDLESS, follows } from '../game/rules.ts';
import { MINUTE_MS } from '../game/timer.ts';
import type { GameView } from '../game/view.ts';
import { type DeckRef, isRoomDeck, type RoomView } from '../room/view.ts';
import { phrase, t } from '../text/language.ts';
import { naming } from '../text/twins.ts';
import { forAll, type Line, viewsInSequence } from './lines.ts';
import { deckName, nameOf } from './names.ts';
import { ruleLines } from './rule-lines.ts';
import type { Snapshot } from './snapshot.ts';

interface InGame {
  room: RoomView;
  game: GameView;
}

/** What the host has changed about a game. The lobby shows all of it, and needs no telling. */
export function choicesBetween(before: Snapshot, after: Snapshot): Line[] {
  const [earlier, later] = viewsInSequence(before, after) ?? [];
  if (!earlier?.game || earlier.game.match.number !== later?.game?.match.number) return [];
  const old = { room: earlier.room, game: earlier.game };
  const now = { room: later.room, game: later.game };
  return [...aboutRules(old, now), ...aboutJudge(old.room, now.room), ...aboutDecks(old.room, now.room)];
}

function aboutRules(old: InGame, now: InGame): Line[] {
  const [was, is] = [old.room.rules, now.room.rules];
  if (now.game.stage.phase === 'over')
    return follows(was, is) ? [] : [forAll('rules', phrase('changes.nextGame'))];
  return [...aboutGoal(old.game, now.game), ...aboutTime(old, now), ...ruleLines(was, is, now.game.rules)];
}

function aboutGoal(old: GameView, { match: { goal } }: GameView): Line[] {
  const isEndless = goal >= ENDLESS;
  if (old.stage.phase === 'over')
    return [forAll('goal', phrase(`changes.keepPlaying.${isEndless ? 'endless' : 'toGoal'}`, { goal }))];
  if (goal === old.match.goal) return [];
  return [forAll('goal', isEndless ? phrase('changes.endless') : phrase('changes.goal', { goal }))];
}

function aboutTime(old: InGame, { room, game }: InGame): Line[] {
  const minutes = game.rules.timeBoxMinutes;
  if (minutes === old.game.rules.timeBoxMinutes) return [];
  const left = Math.max(0, Math.ceil(minutes - game.time / MINUTE_MS));
  const how = room.rules.timeBoxMinutes === old.room.rules.timeBoxMinutes ? 'added' : 'set';
  return [forAll('time', phrase(`changes.timeBox.${minutes ? how : 'off'}`, { left }))];
}

function aboutJudge(old: RoomView, now: RoomView): Line[] {
  const judge = now.policy.fixedJudge ?? null;
  if (judge === (old.policy.fixedJudge ?? null)) return [];
  const words = (): string =>
    t(`changes.fixedJudge.${judge === null ? 'off' : 'on'}`, { name: nameOf(now, judge) });
  return [forAll('judge', words)];
}

function aboutDecks(old: RoomView, now: RoomView): Line[] {
  const isDealt = (ref: DeckRef): boolean => !ref.dropped && !isRoomDeck(ref);
  // In a game a deck keeps its place in the list.
  const onlyIn = (one: RoomView, other: RoomView): DeckRef[] =>
    one.decks.filter((ref, at) => {
      const twin = other.decks[at];
      return isDealt(ref) && !(twin && isDealt(twin));
    });
  const line = (stem: 'changes.decksAdded' | 'changes.decksDropped', decks: DeckRef[]): Line[] =>
    decks.length > 0
      ? [forAll(`decks ${decks.map(({ name }) => name)}`, () => naming(stem, decks.map(deckName)))]
      : [];
  return [...line('changes.decksAdded', onlyIn(now, old)), ...line('changes.decksDropped', onlyIn(old, now))];
}
