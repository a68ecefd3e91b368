import { LIMITS } from '../../core/limits.ts';
import { pilesFor } from '../../decks/card.ts';
import { cardsNeeded } from '../../game/rules.ts';
import { seatOf } from '../../game/seats.ts';
import { isAround, type Member, type MemberId } from '../view.ts';
import { MOST_SEATS } from '../wire/game-schema.ts';
import type { Dealer } from './dealer.ts';

type Lack = 'seats-full' | 'watchers-full' | 'too-few-cards';

/** Frees a seat if none is free and somebody can be spared. A person may take a bot's. */
export function findSeat(dealer: Dealer, forA: 'person' | 'bot'): Lack | undefined {
  if ((dealer.game?.seats.length ?? 0) >= MOST_SEATS) return 'seats-full';
  if (!lackOfSeat(dealer)) return undefined;
  const [spare] = spareSeats(dealer, forA);
  if (spare !== undefined) dealer.strike(spare);
  return lackOfSeat(dealer);
}

export function findStandingRoom(dealer: Dealer): Lack | undefined {
  const watchers = dealer.room.members.filter(({ watching }) => watching);
  if (watchers.length < LIMITS.watchers) return undefined;
  const spare = watchers.find((member) => !isAround(member));
  if (!spare) return 'watchers-full';
  dealer.strike(spare.id);
  return undefined;
}

/** A player who goes to watch keeps their seat and score until the next game. */
export function changePlaces(dealer: Dealer, { id, watching }: Member): Lack | undefined {
  const lack = watching ? !dealer.hasSeat(id) && findSeat(dealer, 'person') : findStandingRoom(dealer);
  if (lack) return lack;
  dealer.amend(id, { watching: !watching, resting: false });
  return undefined;
}

function lackOfSeat(dealer: Dealer): Lack | undefined {
  const { room, game } = dealer;
  const taken =
    room.bots.length + room.members.filter(({ id, watching }) => !watching || dealer.hasSeat(id)).length;
  if (taken >= LIMITS.seats) return 'seats-full';
  // In the lobby the host can still add decks.
  if (!game) return undefined;
  const enough = dealer.supply[pilesFor(game.rules).answers] >= cardsNeeded(game.rules, taken + 1).answers;
  return enough ? undefined : 'too-few-cards';
}

/** Least missed first. In a game, the seat of somebody who merely dropped out is never given away. */
function spareSeats({ room, game }: Dealer, forA: 'person' | 'bot'): MemberId[] {
  const departed = room.members
    .filter((member) => !member.watching && (game ? member.status === 'left' : !isAround(member)))
    .map(({ id }) => id);
  const pointless = departed.filter((id) => !(game && seatOf(game, id)?.won.length));
  return forA === 'bot' ? pointless : [...pointless, ...room.bots.map(({ id }) => id).reverse(), ...departed];
}
