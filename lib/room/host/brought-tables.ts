import { type Cancel, later, onAbort } from '../../core/clock.ts';
import type { Connection } from '../connection/connection.ts';
import { gatherMs } from '../connection/waits.ts';
import { DeckFetch } from '../decks/deck-fetch.ts';
import { headOf, partingOf, theirLead } from '../lineage/lineage.ts';
import { scoresheetOf } from '../lineage/scoresheet.ts';
import type { Dispute, View } from '../view.ts';
import type { Message } from '../wire/protocol.ts';
import { MOST_MEMBERS } from '../wire/view-schema.ts';
import { type Applicant, screen } from './admission.ts';
import { adopt } from './adoption.ts';
import { BanReports } from './ban-reports.ts';
import type { Dealer } from './dealer.ts';
import {
  type Brought,
  broughtBy,
  isOfOtherEvening,
  type Ruling,
  ruleOn,
  ruleOnEvening,
  wordsFor,
} from './meeting.ts';

/** How long a bringer may take over each part of a deck that the host lacks. */
const SUPPLY_MS = 30_000;
/** Keeps the answers within what a guest may send. */
const WANT_PAUSE_MS = 600;

interface Waiting extends Brought {
  applicant: Applicant;
  told?: boolean;
  /** The host has chosen it. */
  agreed?: boolean;
  /** Its other people have had their time to come too. */
  gathered?: boolean;
  /** By its bringer's word, until a piece of one has come. */
  lacksDeck?: boolean;
  fetch?: DeckFetch;
  stopWaiting?: Cancel;
}

interface BroughtTablesOptions {
  dealer: Dealer;
  connection: Connection;
  letIn(applicant: Applicant): void;
  adopted(): void;
  sync(): void;
}

/**
 * Meets each table that a member brings. Whoever brings one that is further on waits at the door until it has been adopted
 * or has given way, so their own save is still whole if this host goes.
 */
export class BroughtTables {
  readonly #options: BroughtTablesOptions;
  readonly #signal: AbortSignal;
  readonly #bans: BanReports;
  readonly #waiting = new Map<string, Waiting>();

  constructor(options: BroughtTablesOptions, signal: AbortSignal) {
    this.#options = options;
    this.#signal = signal;
    this.#bans = new BanReports(options.dealer);
    onAbort(signal, () => {
      for (const { applicant } of this.#waiting.values()) applicant.peer.channel.close();
    });
  }

  /** Call `review` afterwards. */
  receive(applicant: Applicant): void {
    const { dealer, letIn } = this.#options;
    const { key, channel } = applicant.peer;
    const appeal = dealer.room.bans.includes(key) && broughtBy(applicant, dealer.env.signer);
    if (appeal) this.#bans.hearAppeal(appeal);
    const isShutOut = screen(dealer, applicant) || (dealer.room.policy.locked && !dealer.knows(key));
    const brought = isShutOut ? undefined : broughtBy(applicant, dealer.env.signer);
    this.#forget(key)?.applicant.peer.channel.close('replaced');
    if (brought) this.#bans.hear(brought);
    if (
      !brought ||
      !this.#isAhead(brought) ||
      key === dealer.env.signer.key ||
      this.#waiting.size >= MOST_MEMBERS
    ) {
      letIn(applicant);
      return;
    }

    const waiting: Waiting = { ...brought, applicant, lacksDeck: applicant.join.lacksDeck };
    this.#waiting.set(key, waiting);
    later(dealer.env.clock, gatherMs(this.#options.connection.roundTripMs), this.#signal, () => {
      waiting.gathered = true;
      if (this.#waiting.has(key)) this.#options.sync();
    });
    channel.listen({
      message: (message) => this.#hear(waiting, message),
      lost: () => this.#forget(key) && this.#options.sync(),
    });
  }

  /** Rules on everybody who waits, afresh: more may have come, or the table may have moved on. */
  review(): void {
    const { dealer, adopted } = this.#options;
    dealer.dispute = null;
    if (this.#waiting.size === 0) return;
    const ours = dealer.ownView;
    const lead = ({ view }: Brought): number => theirLead(partingOf(ours, view));
    const all = [...this.#waiting.values()].sort((a, b) => lead(b) - lead(a));
    const rulings = new Map(all.map((table) => [table, this.#ruleOn(table, all, ours)]));
    dealer.choices.clear();

    const isHeld = ({ view }: Brought): boolean => dealer.decks.missing(view.room.decks).length === 0;
    const wanted = all.filter((table) => rulings.get(table) === 'adopt');
    const chosen = wanted.find((table) => !table.lacksDeck || isHeld(table)) ?? wanted[0];
    const hasDecks = chosen && isHeld(chosen);
    if (chosen && hasDecks && (chosen.gathered || this.#haveAllCome(chosen))) {
      if (adopt(dealer, chosen.view, all)) adopted();
      this.#letIn(chosen);
      this.review();
      return;
    }
    if (chosen && !hasDecks) this.#fetchDecks(chosen);
    for (const table of all) {
      const ruling = rulings.get(table);
      if (ruling === 'keep' && !chosen) this.#letIn(table);
      else if (!hasDecks) this.#tellToWait(table);
      if (ruling === 'ask' && !chosen) dealer.dispute ??= disputeOver(table);
    }
  }

  #isAhead(table: Brought): boolean {
    const { dealer } = this.#options;
    const ours = dealer.ownView;
    return isOfOtherEvening(table, ours)
      ? ruleOnEvening(table, dealer) === 'adopt'
      : theirLead(partingOf(ours, table.view)) > 0;
  }

  #ruleOn(table: Waiting, all: Waiting[], ours: View): Ruling {
    if (isOfOtherEvening(table, ours)) return ruleOnEvening(table, this.#options.dealer);
    const ruling = ruleOn(ours, table.view, wordsFor(table, all, ours));
    if (ruling !== 'ask') return ruling;
    const theirs = all
      .filter(({ gist }) => gist === table.gist)
      .map(({ key }) => this.#options.dealer.choices.get(key));
    table.agreed ||= theirs.includes(true);
    if (table.agreed) return 'adopt';
    return theirs.includes(false) ? 'keep' : 'ask';
  }

  /** Their cards stay in the round only if they are there when it is rebuilt. */
  #haveAllCome({ view }: Waiting): boolean {
    const hasCome = (key: string): boolean =>
      this.#waiting.has(key) || this.#options.dealer.memberWith(key)?.status === 'here';
    return view.room.members.every(({ key, status }) => status !== 'here' || hasCome(key));
  }

  #tellToWait(table: Waiting): void {
    if (!table.told) table.applicant.peer.channel.send({ t: 'knocking', withTable: true });
    table.told = true;
  }

  #hear(table: Waiting, message: Message): void {
    if (message.t === 'piece') table.lacksDeck = false;
    const isBadDeck = message.t === 'piece' && table.fetch?.take(message) === false;
    if (message.t === 'giveWay' || isBadDeck) this.#giveWay(table);
  }

  /** A table is of no use without its decks. Release 1 cannot be asked for them. */
  #fetchDecks(table: Waiting): void {
    const { dealer, connection, sync } = this.#options;
    const { decks, env } = dealer;
    const { channel, version } = table.applicant.peer;
    if (table.fetch) return;
    const after = (ms: number, run: () => void): Cancel => later(env.clock, ms, this.#signal, run);
    const send = (want: Message): void => {
      table.stopWaiting?.();
      // Whoever has that deck gets the usual time to come.
      const patienceMs = table.lacksDeck ? gatherMs(connection.roundTripMs) : SUPPLY_MS;
      table.stopWaiting = after(version === 1 ? 0 : patienceMs, () => this.#giveWay(table));
      after(WANT_PAUSE_MS, () => this.#waiting.get(table.key) === table && channel.send(want));
    };
    table.fetch = new DeckFetch({ decks, env, send, changed: sync });
    table.fetch.follow(decks.missing(table.view.room.decks));
  }

  #giveWay(table: Waiting): void {
    if (this.#waiting.get(table.key) === table) this.#letIn(table);
    this.#options.sync();
  }

  #letIn({ key, applicant }: Waiting): void {
    this.#forget(key);
    this.#options.letIn(applicant);
  }

  #forget(key: string): Waiting | undefined {
    const table = this.#waiting.get(key);
    table?.stopWaiting?.();
    this.#waiting.delete(key);
    return table;
  }
}

function disputeOver({ key, view, applicant }: Waiting): Dispute {
  return {
    key,
    name: applicant.join.name,
    alone: headOf(view.room.lineage).alone,
    scoresheet: scoresheetOf(view),
  };
}
