import { choicesIn, hostKey, memberIn } from '../../../lib/room/view.ts';
import { indulge } from './wishes.ts';
import { scribble } from './writers.ts';

export const BEAT_MS = 700;
const OWN_ROOM_MS = 10_000;
/** The odds, at each beat, that somebody presses a button that they have been offered. */
const IMPATIENCE = 0.02;

/** For one beat, people play their turns, and now and then press whatever button they are offered. */
export async function live(evening) {
  const { world } = evening;
  for (const browser of world.browsers) {
    if (!browser.process.frozen && !browser.idle) browser.process.run(() => behave(evening, browser));
  }
  await world.run(BEAT_MS);
}

/** For one beat, people press nothing but what has been promised to need a press. */
export async function wait(evening) {
  for (const browser of evening.world.browsers) {
    if (browser.process.dead) continue;
    if (browser.connection.is === 'ended' || waitsAtOwnRoom(browser)) browser.restart('reopen');
    else if (browser.connection.trouble === 'stranded' && hasLostItsHost(evening, browser))
      goOnAlone(browser);
    else if (browser.hosts) answerQuestions(evening, browser);
  }
  await evening.world.run(BEAT_MS);
}

function goOnAlone(browser) {
  browser.shown.choseToHost = true;
  browser.membership.continueAlone();
}

/** Somebody who has typed their own room's code, and has had no answer for a while, takes the offer to reopen it. */
function waitsAtOwnRoom(browser) {
  const isWaiting = browser.saved?.view && ['waiting', 'at-relay'].includes(browser.connection.stage);
  browser.waitedMs = isWaiting ? (browser.waitedMs ?? 0) + BEAT_MS : 0;
  return browser.waitedMs > OWN_ROOM_MS;
}

/** Those whose host has gone for good may be too few for a majority. */
function hasLostItsHost({ outcast }, { room }) {
  return hostKey(room) === outcast?.signer.key;
}

function behave(evening, browser) {
  const { chance, calm } = evening;
  const { connection, membership, game } = browser;
  const { guest } = membership;
  const presses = (odds = IMPATIENCE) => chance.odds(calm ? 10 * odds : odds);

  if (connection.is === 'ended' || waitsAtOwnRoom(browser)) {
    if (presses(0.05)) browser.restart(chance.pick(['reopen', 'rejoin', 'join']));
  } else if (connection.trouble === 'stranded') {
    if (presses()) goOnAlone(browser);
  } else if (connection.is !== 'connected' || guest.pending.length > 0) {
    return;
  } else if (browser.hosts && presses(0.1) && answerQuestions(evening, browser)) {
    return;
  } else if (memberIn(browser.room, browser.id).resting) {
    if (presses(0.05)) guest.ask({ type: 'rest', resting: false });
  } else if (scribble(evening, browser) || indulge(evening, browser)) {
    return;
  } else if (!game) {
    if (browser.hosts) startGame(evening, browser);
  } else if (game.stage.phase === 'over') {
    if (!calm && presses(0.1)) guest.ask({ type: chance.odds(0.3) ? 'toLobby' : 'playAgain' });
  } else if (game.stop) {
    if (presses()) guest.ask({ type: game.stop === 'short' ? 'addBot' : 'resume' });
  } else if (!calm && presses()) {
    guest.ask(browser.hosts ? { type: 'skip', seat: chance.pick(game.awaited) ?? 0 } : { type: 'goOn' });
  } else {
    const shown = chance.pick(game.stage.table ?? []);
    if (shown && presses()) guest.tell({ t: 'react', round: game.round.id, card: shown.card, emoji: 0 });
    browser.takeTurn();
  }
}

/** A host believes its friends, and lets in anybody but the one who was removed. False if it has no question. */
function answerQuestions({ outcast }, { room, membership: { guest } }) {
  const [knock] = room.knocks;
  if (guest.pending.length > 0 || !(knock || room.dispute)) return false;
  if (room.dispute) guest.ask({ type: 'settleDispute', key: room.dispute.key, theirs: true });
  else guest.ask({ type: 'admit', key: knock.key, welcome: knock.key !== outcast?.signer.key });
  return true;
}

function startGame({ deck }, { room, decks, membership: { guest } }) {
  // Somebody who took over before the deck had reached them chooses one.
  if (choicesIn(room.decks).length === 0)
    guest.ask({ type: 'setDecks', decks: [decks.put(deck, { kind: 'own', id: 'test' })] });
  for (const type of ['fillTable', 'start']) guest.ask({ type });
}
