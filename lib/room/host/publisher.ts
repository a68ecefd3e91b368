import { changedFields } from '../../core/json.ts';
import { type Rules, rulesInForce } from '../../game/rules.ts';
import { seatView, tableView, watcherView } from '../../game/show.ts';
import type { SeatView, TableView } from '../../game/view.ts';
import type { Knock, Member } from '../view.ts';
import { abridgeMembers, abridgeStage, type Update } from '../wire/update.ts';
import type { Dealer, OwnRoom } from './dealer.ts';

interface Shared {
  room: Dealer['sharedRoom'];
  game: TableView | null;
}

interface Own {
  room: OwnRoom;
  game: SeatView | null;
}

/** These move all the time, so they go with every update but are no reason to send one. */
const PASSENGERS = ['rev', 'time'];

/** Turns the dealer's state into updates. What is public is compared once, however many are in the room. */
export class Publisher {
  #shared: Shared | undefined;
  readonly #own = new WeakMap<object, Own>();

  /** Call the result for every link, since the next edition builds on this one. A new link gets the whole view. */
  edition(
    dealer: Dealer,
    knocks: Knock[],
  ): (link: object, member: Member, version?: number) => Update | undefined {
    const { room, game } = dealer;
    const shared = { room: dealer.sharedRoom, game: game && tableView(game) };
    const changes = changesIn(this.#shared, shared);
    const gameEnded = !game && Boolean(this.#shared?.game);
    const isNews =
      gameEnded ||
      Object.keys({ ...changes.room, ...changes.game }).some((name) => !PASSENGERS.includes(name));
    const abridged = {
      room: abridgeMembers(changes.room, this.#shared?.room.members),
      game: abridgeStage(changes.game, this.#shared?.game?.stage),
    };
    this.#shared = shared;

    return (link, { id, watching }, version) => {
      const before = this.#own.get(link);
      const own = {
        room: dealer.ownRoom(id, knocks),
        game: game && (watching ? watcherView : seatView)(game, id),
      };
      this.#own.set(link, own);
      const mine = changesIn(before, own);
      if (before && !isNews && Object.keys({ ...mine.room, ...mine.game }).length === 0) return undefined;
      const ours = before ? (version === 1 ? changes : abridged) : changesIn(undefined, shared);
      return {
        t: 'view',
        room: Object.assign(mine.room, ours.room, { rev: room.rev }),
        game: game && Object.assign(mine.game, ours.game, { time: game.time }),
      };
    };
  }
}

function changesIn(
  before: Shared | Own | undefined,
  after: Shared | Own,
): Record<'room' | 'game', Record<string, unknown>> {
  return {
    room: withRulesInForce(changedFields(before?.room, after.room)),
    game: withRulesInForce(changedFields(before?.game, after.game ?? {})),
  };
}

/** A rule that is not mentioned is read as Basic has it. */
function withRulesInForce(sections: Record<string, unknown>): Record<string, unknown> {
  const rules = sections.rules as Rules | undefined;
  if (rules) sections.rules = Object.fromEntries(rulesInForce(rules).map((name) => [name, rules[name]]));
  return sections;
}
