import { ONLY_IN_LOBBY } from '../../game/rule-changes.ts';
import { clashIn, goalFor, type Rules } from '../../game/rules.ts';
import { ruleChanges } from '../../game/rules-schema.ts';
import { type GameView, topScore } from '../../game/view.ts';
import type { Refusal } from '../refusal.ts';
import { roomRequest } from '../room-request.ts';
import { cardsMissing } from '../start-check.ts';
import { hasRelease1, type RoomView } from '../view.ts';
import { suitsRelease1 } from '../wire/capabilities.ts';

export const setRules = roomRequest({
  fields: { rules: ruleChanges },
  by: 'host',
  check({ room, game }, { rules: changes }) {
    if (hasRelease1(room) && !suitsRelease1({ ...room.rules, ...changes })) return 'older-release';
    return game ? refusalInGame(room, game, changes) : undefined;
  },
  apply(dealer, { rules }) {
    dealer.room.rules = { ...dealer.room.rules, ...rules };
    dealer.change({ type: 'rules', rules });
  },
});

/** The lobby lets such rules stand, and holds up Start. A game has nowhere to wait. */
function refusalInGame(room: RoomView, game: GameView, changes: Partial<Rules>): Refusal | undefined {
  const rules = { ...room.rules, ...changes };
  const seats = game.seats.filter(({ presence }) => presence === 'present').length;
  const movesGoal = game.stage.phase !== 'over' && ('goal' in changes || 'endless' in changes);
  if (ONLY_IN_LOBBY.some((name) => rules[name] !== room.rules[name])) return 'only-in-lobby';
  if (clashIn(rules)) return 'rules-clash';
  if (movesGoal && goalFor(rules, seats) <= topScore(game)) return 'goal-reached';
  // Latecomers may have stretched the decks already, and that is no reason to refuse a timer.
  const [before, after] = [
    cardsMissing(room.rules, seats, room.supply),
    cardsMissing(rules, seats, room.supply),
  ];
  return after.red > before.red || after.green > before.green ? 'too-few-cards' : undefined;
}
