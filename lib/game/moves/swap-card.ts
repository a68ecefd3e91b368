import { cardId } from '../fields.ts';
import { move } from '../move.ts';
import { draw } from '../piles.ts';

/** The new card takes the old one's place in the hand. */
export const swapCard = move({
  fields: { card: cardId },
  by: 'participant',
  during: ['playing'],
  when({ rules, round, swappedCard }, seat) {
    if (!rules.secondChances) return 'not-allowed';
    if (seat === round.judge && !rules.everyoneVotes) return 'judging';
    return swappedCard ? 'once-a-round' : undefined;
  },
  check: ({ hand }, { card }) => (hand.includes(card) ? undefined : 'no-such-card'),
  apply({ answers, random }, { card }, seat) {
    const [other] = draw(answers, 1, random);
    seat.swappedCard = true;
    if (other === undefined) return;
    seat.hand[seat.hand.indexOf(card)] = other;
    answers.discards.push(card);
  },
});
