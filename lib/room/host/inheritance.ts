import { choosePlay } from '../../bots/choice.ts';
import { hashOf } from '../../core/hash.ts';
import { stream } from '../../game/random.ts';
import { type Claim, rebuild } from '../../game/rebuild.ts';
import type { GameView } from '../../game/view.ts';
import { forTheLobby } from '../decks/deck-changes.ts';
import type { LoadedDecks } from '../decks/loaded-decks.ts';
import type { Environment } from '../environment.ts';
import { isSameEvening } from '../group/evenings.ts';
import { laterOn, withWordOn } from '../lineage/bans.ts';
import { gamesEnded, headOf, type Lineage, partingOf, rewound, withStint } from '../lineage/lineage.ts';
import { hasSameIds, isAround, isRoomDeck, memberWith, type RoomRecord, type View } from '../view.ts';
import { MOST_BANS } from '../wire/view-schema.ts';
import { Dealer } from './dealer.ts';
import { type Brought, ruleOn, wordsFor } from './meeting.ts';

/** What a host brings to a rebuild. */
export interface Inheritance {
  /** Its own table. */
  last: View;
  decks: LoadedDecks;
  env: Environment;
  /** Whether it has already chosen to play on, even alone. */
  playOn: boolean;
}

/** A member's last view, from which its hand and its plays are taken. */
export type Account = Pick<Brought, 'key' | 'view'>;

/** The table that an heir starts from. One that it passes over is met again when its bringer is let in. */
export function chooseTable({ last: own, decks, env }: Inheritance, brought: Brought[]): View {
  let best = own;
  for (const table of brought.toSorted(newestFirst)) {
    const { view } = table;
    const words = wordsFor(table, brought, own);
    const altersBans = laterOn(view.room, own.room).length > 0;
    const isHostable =
      memberWith(view.room, env.signer.key) && decks.missing(decks.enoughFor(view)).length === 0;
    if (!isHostable || words < (altersBans ? 2 : 1)) continue;
    const { ours, theirs } = partingOf(best, view);
    const isLater = ours.steps + theirs.steps === 0 && newestFirst(table, { view: best }) < 0;
    const ruling = ruleOn(best, view, words);
    // The room is not open yet, and the last host's seal may have been on its way when it went.
    const isTaken =
      ruling === 'adopt' || (ruling === 'ask' && ours.plays === 0 && !headOf(view.room.lineage).alone);
    if (isLater || isTaken) best = view;
  }
  return best;
}

/** Rebuilds a room from a table and from what those who are `present` last saw. The heir has to be one of its members. */
export function inherit(
  inheritance: Inheritance,
  table: View,
  accounts: Account[],
  present: string[],
): Dealer {
  const { last: own, decks, env, playOn } = inheritance;
  const dealer = new Dealer(recordAfter(inheritance, table, accounts), decks, env);
  const { room } = dealer;
  for (const member of room.members) {
    const isHere = present.includes(member.key);
    if (isHere || isAround(member)) dealer.amend(member.id, { status: isHere ? 'here' : 'gone' });
  }
  room.decks = decks.enoughFor(table);
  if (decks.missing(room.decks).length > 0) return withoutMissingDecks(dealer, table);

  if (table.game) {
    const mind = {
      library: dealer.library,
      taste: env.taste,
      chance: stream({ seed: env.secret(), blocks: 0 }),
    };
    const seated = [...room.members.filter((member) => dealer.isPlaying(member)), ...room.bots];
    const game = rebuild({
      table: withDebts({ ...table, game: table.game }, own.game),
      wanted: room.rules,
      claims: claimsIn(accounts, table),
      playOn,
      present: seated.map(({ id }) => id),
      botPlay: (view) => choosePlay(view, mind),
      stock: dealer.stock(table.game.stage.phase !== 'over'),
      seed: env.secret(),
      now: env.clock.now(),
    });
    dealer.resume(table.game, game);
  }
  for (const key of room.bans) dealer.ban(key);
  return dealer;
}

function newestFirst({ view: one }: Pick<Account, 'view'>, { view: other }: Pick<Account, 'view'>): number {
  return other.room.term - one.room.term || other.room.rev - one.room.rev;
}

function recordAfter({ last: own, env }: Inheritance, table: View, accounts: Account[]): RoomRecord {
  const { code, bots, reported, removal, lineage } = table.room;
  // Release 1 does not say who runs it, so everybody is taken to until they have come in again.
  const members = table.room.members.map((member) =>
    lineage.length > 0 ? member : { ...member, release1: true },
  );
  const { policy, rules, decks, authors, blanks, tally, last } = table.room;
  const terms = accounts.filter(({ key }) => memberWith(own.room, key)).map(({ view }) => view.room.term);
  const union = (...keys: string[][]): string[] => [...new Set(keys.flat())].slice(-MOST_BANS);
  return {
    ...{ code, members, bots, removal, policy, rules, decks, authors, blanks, tally },
    term: Math.max(own.room.term, table.room.term, ...terms) + 1,
    host: memberWith(table.room, env.signer.key)?.id ?? own.room.you,
    rev: 0,
    group: table.room.group ?? own.room.group,
    // A new room names none yet, and nor does a table that has been through release 1.
    relay: [table.room.relay, own.room.relay, env.relay?.own].find((relay) => relay !== undefined) ?? null,
    ...withWordOn(laterOn(own.room, table.room), own.room, table.room),
    reported: union(reported, own.room.reported),
    last: { ...last, member: Math.max(last.member, own.room.last.member) },
    lineage: withStint(lineageOf(table, own), hashOf(env.secret()).slice(0, 8)),
  };
}

/**
 * A table that has been through release 1 has lost its lineage. The heir's own fits it only if neither has moved on:
 * with steps left out, the table would seem to be behind the one that it grew from.
 */
function lineageOf(table: View, own: View): Lineage {
  const { ours, theirs } = partingOf(own, table);
  const isOwn = table.room.lineage.length === 0 && ours.steps + theirs.steps === 0;
  return (isOwn ? own : table).room.lineage;
}

/** Nor does release 1 know of points that wait for their owner. */
function withDebts({ room, game }: View & { game: GameView }, own: GameView | null): GameView {
  return room.lineage.length === 0 && own?.match.number === game.match.number
    ? { ...game, debts: own.debts }
    : game;
}

/** Cards are numbered by their place in the decks, so a hand from other decks means nothing here. */
function claimsIn(accounts: Account[], table: View): Claim[] {
  return accounts.toSorted(newestFirst).flatMap(({ key, view }): Claim[] => {
    const member = memberWith(table.room, key);
    return member && view.game && hasSameIds(view.room, table.room) && isSameEvening(view, table)
      ? [{ seat: member.id, view: view.game }]
      : [];
  });
}

/**
 * Nobody here has all the cards, so any game is set aside, and the lobby opens with those that there are. The lineage
 * goes back by what that loses, so that whoever brings it back is seen to be ahead.
 */
function withoutMissingDecks(dealer: Dealer, table: View): Dealer {
  const { room, decks } = dealer;
  const missing = decks.missing(room.decks);
  const lacksWritten = missing.some(isRoomDeck);
  const points = table.game && table.game.stage.phase !== 'over' ? table.game.won.flat().length : 0;
  room.decks = forTheLobby(room.decks.filter((ref) => !missing.includes(ref)));
  if (lacksWritten && decks.superseded) room.decks = [...room.decks, decks.superseded];
  room.last = { ...room.last, match: gamesEnded(table), round: table.game?.round.id ?? room.last.round };
  // A group's cards come back from its memory, whichever table stands.
  room.lineage = rewound(room.lineage, points + Number(lacksWritten && !room.group));
  return dealer;
}
