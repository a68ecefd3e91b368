import { refusalOf, typeOf } from '../../../lib/room/request.ts';
import { anyRuleChange } from '../chance.ts';
import { range } from '../table.ts';

/** On an evening with `whims`, people use the courtesies and the host changes things. True if this browser has. */
export function indulge(evening, browser) {
  const { whims, calm } = evening;
  if (!whims || !browser.game || browser.release) return false;
  const wish = calm ? wishToEnd(browser) : whims.odds(0.25) && anyWish(evening, browser);
  if (wish) browser.membership.guest.ask(wish);
  if (wish) evening.wished.add(wish.type);
  return Boolean(wish);
}

function anyWish(evening, browser) {
  const { whims } = evening;
  return browser.hosts && whims.odds(0.5) ? hostsWish(evening, browser) : playersWish(whims, browser);
}

/** One of those that this browser is offered, if there is any. */
function anyOffered(chance, { view, membership }, requests) {
  const isOffered = (request) => !membership.hostLacks.includes(typeOf(request)) && !refusalOf(view, request);
  return chance.pick(requests.filter(isOffered));
}

export function playersWish(chance, browser) {
  const { hand, stage, round } = browser.game;
  const slot = chance.between(0, (stage.table?.length ?? 1) - 1);
  return anyOffered(chance, browser, [
    { type: 'anotherPrompt' },
    { type: 'swapCard', card: chance.pick(hand) },
    { type: 'guess', slot },
    { type: 'favour', slot },
    { type: 'unskip', seat: chance.pick(round.skipped ?? []) },
  ]);
}

function hostsWish(evening, browser) {
  const { whims, deck, mixed } = evening;
  const { room, game, decks } = browser;
  const seat = whims.pick(room.members).id;
  const pile = (colour) =>
    range(deck[colour].length).map((index) => ({ title: `New ${colour} ${index}`, note: '' }));
  const other = () =>
    decks.put({ name: 'New', red: pile('red'), green: pile('green') }, { kind: 'own', id: 'new' });
  const wish = anyOffered(whims, browser, [
    // Release 1 may yet come, and would rightly be told to update.
    { type: 'setRules', rules: { ...anyRuleChange(whims), ...(mixed && { endless: false }) } },
    { type: 'setPolicy', policy: { fixedJudge: whims.pick([seat, null]) } },
    { type: 'sitOut', seat, resting: whims.odds(0.5) },
    { type: 'skip', seat: whims.pick(game.awaited) },
    { type: 'setDecks', decks: whims.pick([room.decks.slice(0, 1), []]) },
    { type: 'addMinutes' },
    { type: 'keepPlaying' },
    { type: 'undoRemoval' },
  ]);
  if (wish?.type === 'undoRemoval') evening.pardoned = true;
  // The first deck stays or is dropped, and a second comes or goes.
  if (wish?.type === 'setDecks' && (wish.decks.length === 0 || whims.odds(0.5))) wish.decks.push(other());
  return wish;
}

function wishToEnd({ hosts, game }) {
  return hosts && game.rules.endless && game.stage.phase !== 'over' && { type: 'end' };
}
