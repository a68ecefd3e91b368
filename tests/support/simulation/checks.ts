import assert from 'node:assert/strict';
import { NO_SEAT, tableOf } from '../../../lib/game/view.ts';
import { memberIn } from '../../../lib/room/view.ts';

// These judge by what people can see, and know nothing of how the room code decides.

/** Watches every change on this browser's screen from now on. What is wrong goes into `evening.faults`. */
export function enlist(evening, browser) {
  const screen = () => ({
    view: browser.view,
    launch: browser.membership,
    hostsLaunch: browser.view && hostOf(evening, browser.view)?.membership,
    hasDecks: Boolean(browser.membership.guest.library),
    history: browser.membership.guest.history.rounds,
    told: browser.drops.length,
    moved: browser.events.filter(({ kind }) => kind === 'rounds-dropped' || kind === 'caught-up').length,
  });
  browser.shown = screen();
  // Once the step is over, as a screen is drawn.
  browser.onChange = () =>
    queueMicrotask(() => {
      const before = browser.shown;
      if (!browser.connected || browser.view === before.view) return;
      const after = screen();
      browser.shown = after;
      noteFalseTakeover(evening, browser, before);
      // An heir can decide a round in the very rebuilding.
      const hasPlayed = before.view && (isSameReign(before.view, after.view) || after.view.game?.stage.wins);
      if (browser.hosts && hasPlayed) evening.tree.note(before.view, after.view);
      else if (hasPlayed && hostIn(after.view)?.status === 'left')
        evening.tree.noteFarewell(before.view, after.view);
      if (after.view.game) evening.judged.add(officeOf(after.view.game, after.view.game.round.judge));
      evening.banned ||= after.view.room.bans.length > 0;
      if (
        !before.view ||
        (isSameReign(before.view, after.view) && before.view.room.rev <= after.view.room.rev)
      )
        return;
      const faults = [
        goesBackwards(evening, browser, before, after),
        disturbs(evening, browser, before.view, after.moved > before.moved),
      ];
      evening.faults.push(...faults.flatMap((fault) => (fault ? `${browser.machine}: ${fault}` : [])));
    });
}

const officeOf = ({ round }, seat) => `${round.id} ${seat}`;
const hostIn = ({ room }) => room.members.find(({ id }) => id === room.host);
const hostKey = (view) => hostIn(view)?.key;
const isSameReign = (one, other) => one.room.term === other.room.term && hostKey(one) === hostKey(other);
const hostOf = ({ world }, view) => world.browsers.find(({ signer }) => signer.key === hostKey(view));
const nameOf = ({ match, number, prompts, plays }) =>
  JSON.stringify([
    match,
    number,
    prompts,
    plays.flatMap(({ title, seat }) => (seat === undefined ? [] : title)),
  ]);

/**
 * A member has been elected in place of a host who has hosted all along, if perhaps frozen or cut off. That is no
 * fault, since nobody could tell, but it splits the room. Whoever pressed a button, or has restarted, was not elected.
 */
function noteFalseTakeover(evening, browser, { view, launch, hostsLaunch, choseToHost }) {
  if (!browser.hosts || !view || choseToHost || launch !== browser.membership) return;
  const former = hostOf(evening, view);
  if (former !== browser && former.hosts && former.membership === hostsLaunch)
    evening.falseTakeovers.push({ wasFrozen: former.process.frozen });
}

/** The points in the one view that the other lacks, but for those of a seat that has been given up. */
function pointsMissing({ game }, other) {
  if (!game) return 0;
  if (game.match.number > (other.game?.match.number ?? other.room.last.match)) return game.won.flat().length;
  if (game.match.number !== other.game?.match.number) return 0;
  return game.seats.flatMap(({ id }, index) => {
    const kept = other.game.won[other.game.seats.findIndex((seat) => seat.id === id)];
    // A removal that is undone brings as many points back, but not always the same cards.
    const wasPardoned = other.room.pardons?.includes(memberIn(other.room, id)?.key);
    if (kept && wasPardoned) return game.won[index].slice(kept.length);
    return game.won[index].filter((card) => kept && !kept.includes(card));
  }).length;
}

function goesBackwards(evening, browser, before, after) {
  if (browser.release) return undefined;
  const readable = after.history.map(nameOf);
  if (before.history.some((round) => !readable.includes(nameOf(round)))) return 'a round left its History';
  if (pointsMissing(before.view, after.view) === 0) return undefined;
  if (after.told === before.told) return 'its table went backwards, and it was not told';
  // Whoever takes over without the decks has chosen to set the game aside.
  if (browser.hosts && !before.hasDecks && !after.view.game) return undefined;
  // Release 1 cannot be brought a table, and keeps no lineage.
  if (evening.mixed) return undefined;
  return evening.tree.isJustEarlier(after.view, before.view)
    ? 'its table went back to an earlier one'
    : undefined;
}

/** For those who came to an heir from the same host as it did, and find themselves in the same round. */
function disturbs(evening, browser, before, isElsewhere) {
  const { view, game, id } = browser;
  if (browser.hosts) {
    const present = view.room.members.filter(({ status }) => status === 'here').map(({ key }) => key);
    browser.takeover = { from: before, view, present };
  }
  const heir = hostOf(evening, view);
  const { takeover } = heir;
  const was = before.game;
  const tookPart =
    takeover?.view.room.term === view.room.term &&
    takeover.view.room.rev === view.room.rev &&
    takeover.present.includes(browser.signer.key) &&
    isSameReign(takeover.from, before);
  if (!tookPart || isElsewhere || heir.release || !was || !game || id !== before.room.you) return undefined;
  if (was.match.number !== game.match.number || was.round.number !== game.round.number) return undefined;
  if (pointsMissing(before, view) + pointsMissing(view, before) > 0 || 'wins' in game.stage) return undefined;

  const cards = (faces) => faces.flatMap((face) => face?.card ?? []);
  const [turnedBefore, turned] = [was, game].map(({ stage }) => cards(tableOf(stage)));
  if (String(turned.filter((card) => turnedBefore.includes(card))) !== String(turnedBefore))
    return 'the turned cards changed';
  if (view.room.members.find((member) => member.id === id).watching) return undefined;
  // An heir whom a new deck had not reached goes on without it.
  if (view.room.decks.length < before.room.decks.length && before.room.decks.at(-1).added) return undefined;
  const held = [...game.hand, ...cards(game.played), ...(game.struck?.answers ?? [])];
  if ([...was.hand, ...cards(was.played)].some((card) => !held.includes(card))) return 'it lost a card';
  if (was.round.id !== game.round.id) return undefined;
  if (was.swappedCard && !game.swappedCard) return 'its swap was forgotten';
  if (['guess', 'favourite'].some((tap) => (was[tap] ?? null) !== null && game[tap] === null))
    return 'its tap was lost';
  // Whoever stands in as judge gets their card back, even if they were cut off until the skip had been undone.
  const judgeStays = was.round.judge === game.round.judge && !evening.judged.has(officeOf(game, id));
  if (judgeStays && cards(was.played).some((card) => game.hand.includes(card))) return 'its play came back';
  return was.vote !== null && game.vote === null ? 'its vote was lost' : undefined;
}

export function isUnited(browsers) {
  const [{ room }] = browsers;
  const isIn = (browser) =>
    browser.connected && browser.room.term === room.term && browser.room.host === room.host;
  return browsers.every(isIn) && browsers.filter(({ hosts }) => hosts).length === 1;
}

/** When all is over, everybody has the same table and the same History, and nobody's ban is forgotten. */
export function checkEnding({ banned, pardoned, outcast, mixed }, browsers) {
  const [first, ...rest] = browsers.map(({ game }) => {
    return Object.fromEntries(Object.entries(game).filter(([name]) => name !== 'time' && !(name in NO_SEAT)));
  });
  // Release 1 is sent only the fields that it knows.
  const shown = ({ match, seats, won, stage: { winners } }) =>
    JSON.stringify([
      match.number,
      match.goal,
      match.decider,
      seats.map(({ missed: _, ...seat }) => seat),
      won,
      winners,
    ]);
  for (const table of rest) {
    if (mixed) assert.equal(shown(table), shown(first));
    else assert.equal(JSON.stringify(table), JSON.stringify(first));
  }
  const answers = [
    ...browsers.flatMap(({ game }) => game.hand),
    ...first.stage.table.map(({ card }) => card),
  ];
  for (const cards of [answers, first.won.flat()])
    assert.equal(new Set(cards).size, cards.length, 'A card is in two places');
  if (mixed) return;

  const [history, ...others] = browsers.map(({ rounds }) => rounds.map(nameOf));
  for (const other of others) assert.deepEqual(other, history, 'The histories differ');
  const { bans, reported = [] } = browsers[0].room;
  assert(!banned || pardoned || [...bans, ...reported].includes(outcast.signer.key), 'A ban was forgotten');
}
