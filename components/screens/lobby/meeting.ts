import type { DeckChoice } from '../../../lib/decks/packs.ts';
import { BASIC, follows, RULE_NAMES, type Rules, TEN_MINUTES } from '../../../lib/game/rules.ts';
import { choicesIn, type RoomView } from '../../../lib/room/view.ts';
import { phrase } from '../../../lib/text/language.ts';
import { ifAllowed, obstacleTo } from '../../state/allowed.ts';
import { snapshot } from '../../state/client.ts';
import { toast } from '../../state/messages.ts';
import { setViewState, viewState } from '../../state/view-state.ts';
import { setDecks, setRules } from './choices.ts';

// The ten-minute game puts the host's decks aside for the Work pack, and every way out of it brings them back.
// Decks are asked for before rules, which wait for them to load: so the tile never shows a half-made change.

const WORK: DeckChoice = { kind: 'pack', id: 'work' };

export function toggleMeeting(): void {
  ifRulesMayChange({}, (room) => {
    if (follows(room.rules, TEN_MINUTES)) {
      const { timeBoxMinutes, playSeconds, judgeSeconds, turnAtOnce } = BASIC;
      adjustRules({ timeBoxMinutes, playSeconds, judgeSeconds, turnAtOnce });
      return;
    }
    setViewState(shelf(), decksPutAside(room) ?? choicesIn(room.decks));
    setDecks([WORK]);
    setRules(TEN_MINUTES);
  });
}

/** A meeting with other times is still a meeting. One with no time box is not. */
export function adjustRules(changes: Partial<Rules>): void {
  ifRulesMayChange(changes, (room) => {
    if (changes.timeBoxMinutes === 0) bringDecksBack(room);
    setRules(changes);
  });
}

/** For a saved mix, or the plain game. */
export function replaceRules(rules: Rules): void {
  const changes = changesFor(rules);
  ifRulesMayChange(changes, (room) => {
    if (!follows(rules, TEN_MINUTES)) bringDecksBack(room);
    setRules(changes);
  });
}

export function obstacleToReplacing(rules: Rules): string | undefined {
  return obstacleTo({ type: 'setRules', rules: changesFor(rules) });
}

/** In a game, to name the goal at all is to move it, though "Keep playing" may have raised it. */
function changesFor(rules: Rules): Partial<Rules> {
  const { view } = snapshot.value;
  if (!view?.game) return rules;
  const changed = RULE_NAMES.filter((name) => rules[name] !== view.room.rules[name]);
  return Object.fromEntries(changed.map((name) => [name, rules[name]]));
}

function bringDecksBack(room: RoomView): void {
  // With no time box there is no meeting here, and what was put aside belongs to another room.
  if (!room.rules.timeBoxMinutes) return;
  const decks = decksPutAside(room);
  setViewState(shelf(), undefined);
  if (!decks || isWorkAlone(decks)) return;
  setDecks(decks);
  toast(phrase('rules.decksBack'));
}

/** Nothing, if the host has chosen other decks since. */
function decksPutAside({ rules, decks }: RoomView): DeckChoice[] | undefined {
  const inMeeting = rules.timeBoxMinutes > 0 && isWorkAlone(choicesIn(decks));
  return inMeeting ? viewState.value[shelf()] : undefined;
}

/** Where the decks are put aside. */
function shelf(): 'decksBeforeMeeting' | 'decksBeforePracticeMeeting' {
  return snapshot.value.practice ? 'decksBeforePracticeMeeting' : 'decksBeforeMeeting';
}

function isWorkAlone(decks: DeckChoice[]): boolean {
  return decks.length === 1 && decks.every(({ kind, id }) => kind === WORK.kind && id === WORK.id);
}

function ifRulesMayChange(rules: Partial<Rules>, act: (room: RoomView) => void): void {
  const room = snapshot.value.view?.room;
  if (room) ifAllowed({ type: 'setRules', rules }, () => act(room));
}
