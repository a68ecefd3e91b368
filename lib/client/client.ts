import { type Cancel, systemClock } from '../core/clock.ts';
import type { Servers } from '../link/servers.ts';
import type { ClientPlatform, Port } from '../platform/platform.ts';
import { doorsFor } from '../room/doors.ts';
import type { Profile } from '../room/join-options.ts';
import { isGroup, loadKeptRooms } from '../store/kept-rooms.ts';
import { isRecent, loadLastRoom, noteLastRoom, shouldRejoin } from '../store/last-room.ts';
import { SeenCards } from '../store/seen-cards.ts';
import { language } from '../text/language.ts';
import { chooseLanguage } from './choose-language.ts';
import { type Entry, founding, joining, returning } from './entries.ts';
import { Notifier } from './notifier.ts';
import { PairingSession } from './pairing-session.ts';
import { RoomSession } from './room-session.ts';
import { type Command, isUnderWay, type News, NO_ROOM, type Snapshot } from './snapshot.ts';
import { ViewPorts } from './view-ports.ts';

/** Time for a goodbye to drain, and for the view that woke the client to say why. */
const LINGER_MS = 2_000;
const JOINING: Partial<Snapshot> = { connection: { is: 'joining', stage: 'looking' } };

/** One to a browser. It holds the room, so that views can come and go. */
export class Client {
  readonly #platform: ClientPlatform;
  readonly #views = new ViewPorts();
  readonly #notifier: Notifier;
  readonly #pairing = new PairingSession(() => this.#changed());
  #session: RoomSession | undefined;
  #retry: Entry['retry'];
  /** Between two tries at one join, views stay on the joining screen. */
  #isRetrying = false;
  #check: Snapshot['check'] = null;
  /** Entering and leaving rooms happen one at a time, in the order asked. */
  #queue: Promise<void> = Promise.resolve();
  #queued = 0;
  #reportDue = false;
  #replaced = false;
  /** Until the saved room has been looked for, a report would put the home screen in place of the game. */
  #knowsWhereItIs = false;
  #cancelRetirement: Cancel | undefined;

  constructor(platform: ClientPlatform) {
    this.#platform = platform;
    this.#notifier = new Notifier(platform, this.#views);
    platform.onVisibility(() => this.#session?.membership.setHidden(platform.isHidden()));
    const stopWatchingLanguage = language.subscribe(({ tag }) => this.#session?.membership.setLanguage(tag));
    platform.onReplaced(() => {
      stopWatchingLanguage();
      this.#replaced = true;
      this.#session?.membership.stop();
      this.#pairing.stop();
      this.#notifier.stop();
    });
    platform.onView((port) => {
      this.#views.add(port, (command) => this.#obey(command, port));
      this.#changed();
    });
    this.rejoin();
    this.#inTurn(async () => {
      this.#knowsWhereItIs = true;
    });
  }

  get isBusy(): boolean {
    return Boolean(
      this.#session || this.#queued || isUnderWay(this.#pairing.state) || this.#check?.done === false,
    );
  }

  /** Goes back into the saved room, if the browser was in it a short while ago. */
  rejoin(): void {
    this.#inTurn(async () => {
      if (this.#session || !(await shouldRejoin(Date.now()))) return;
      // Release 1 did not say which, since it kept only one.
      const last = await loadLastRoom();
      const id = last?.id ?? (await loadKeptRooms())[0]?.id;
      await this.#return(id, 'rejoin', last?.seenAt);
    });
  }

  get #snapshot(): Snapshot {
    const room = this.#isRetrying ? JOINING : this.#session?.snapshot;
    return { ...NO_ROOM, ...room, pairing: this.#pairing.state, check: this.#check };
  }

  #obey(command: Command, from: Port): void {
    switch (command.type) {
      case 'start':
        this.#inTurn(async () => this.#enter(await founding(command.profile, command.kind)));
        break;
      case 'join':
        this.#inTurn(async () => this.#enter(await joining(command)));
        break;
      case 'reopen':
        this.#inTurn(() => this.#reopen(command.id, command.isEmpty));
        break;
      case 'askToPair':
        if (this.#session) void this.#pairing.ask(this.#session.membership.code);
        break;
      case 'acceptReply':
        void this.#pairing.accept(command.text);
        break;
      case 'replyToPair':
        void this.#pairing.reply(command.text, (code) =>
          this.#inTurn(() => this.#lookFor(code, command.profile)),
        );
        break;
      case 'stopPairing':
        this.#pairing.stop();
        break;
      case 'aloud':
        this.#views.setAloud(from, command.isAloud);
        break;
      case 'language':
        void chooseLanguage(command.tag, true);
        break;
      case 'check':
        void this.#runCheck(command.servers, command.code);
        break;
      case 'chooseDecks':
      case 'leave':
        this.#inTurn(async () => this.#session?.obey(command));
        break;
      default:
        // After any choice of decks that is still loading, so that "Start game" cannot overtake it.
        if (this.#queued > 0) this.#inTurn(async () => this.#session?.obey(command));
        else void this.#session?.obey(command);
    }
  }

  #inTurn(work: () => Promise<unknown>): Promise<void> {
    this.#queued++;
    this.#queue = this.#queue
      .then(work)
      .catch(reportError)
      .then(() => {
        this.#queued--;
        this.#changed();
      });
    return this.#queue;
  }

  async #enter({ requests = [], retry, ...entry }: Entry): Promise<void> {
    this.#session?.membership.leave();
    await this.#closeIfEnded();
    const seen = await SeenCards.load();
    // Two clients with one key would turn each other out of the room.
    if (this.#replaced) return;
    this.#retry = retry;
    this.#session = new RoomSession({
      ...entry,
      seen,
      phone: this.#platform.phone,
      pairing: this.#pairing.transport,
      changed: () => this.#changed(),
      tell: (news) => this.#tell(news),
    });
    this.#session.membership.setHidden(this.#platform.isHidden());
    this.#session.membership.setLanguage(language.value.tag);
    for (const request of requests) this.#session.membership.guest.ask(request);
  }

  async #reopen(id: string, isEmpty = false): Promise<void> {
    if (this.#session?.saver.id === id) return;
    const kept = (await loadKeptRooms()).find((room) => room.id === id);
    if (kept && isGroup(kept)) return this.#return(id, 'open', kept.seenAt);
    // A room that was alive a moment ago is probably still going, and must not get a second host.
    await this.#return(id, isRecent(kept, Date.now()) && !isEmpty ? 'rejoin' : 'reopen');
  }

  async #return(id: string | undefined, mode: 'rejoin' | 'reopen' | 'open', seenAt?: number): Promise<void> {
    const entry = id && (await returning(id, mode, seenAt));
    if (entry) await this.#enter(entry);
    else await noteLastRoom({ ending: 'left', told: true });
  }

  #tryAgain(entering: Promise<Entry>): void {
    this.#isRetrying = true;
    void this.#inTurn(async () => this.#session ?? this.#enter(await entering)).then(() => {
      this.#isRetrying = false;
      this.#changed();
    });
  }

  async #lookFor(code: string, profile: Profile): Promise<void> {
    const current = this.#session?.membership;
    const isLookingForIt = current?.code === code && current.connection.is === 'seeking';
    if (!isLookingForIt) await this.#enter(await joining({ profile, code, servers: null }));
  }

  async #runCheck(servers: Servers, code: string | null): Promise<void> {
    if (this.#check?.done === false) return;
    this.#check = { findings: [], done: false };
    this.#changed();
    try {
      const { checkConnection } = await import('../link/check.ts');
      for await (const finding of checkConnection(servers, code ? doorsFor(code) : [])) {
        this.#check = { findings: [...this.#check.findings, finding], done: false };
        this.#changed();
      }
    } finally {
      this.#check = { ...this.#check, done: true };
      this.#changed();
    }
  }

  #tell(news: News): void {
    // First, so that a view has the state which the news is about.
    this.#views.show(this.#snapshot);
    this.#views.tell(news);
    this.#notifier.hear(news);
  }

  async #closeIfEnded(): Promise<void> {
    const session = this.#session;
    const connection = session?.membership.connection;
    if (!session || connection?.is !== 'ended') return;
    this.#session = undefined;
    if (this.#pairing.state?.side === 'host') this.#pairing.stop();
    await session.saver.end(connection.why);
  }

  /** Several changes in one go make one report. */
  #changed(): void {
    if (this.#reportDue) return;
    this.#reportDue = true;
    queueMicrotask(() => {
      this.#reportDue = false;
      const connection = this.#session?.membership.connection;
      // Somebody who has got in some other way has no more use for their reply.
      if (connection?.is === 'connected' && this.#pairing.state?.side === 'guest') this.#pairing.stop();
      if (connection?.is === 'ended') {
        const closing = this.#closeIfEnded();
        this.#inTurn(() => closing);
        const next = this.#retry?.(connection.why);
        if (next) this.#tryAgain(next);
      }
      const snapshot = this.#snapshot;
      if (this.#knowsWhereItIs) this.#views.show(snapshot);
      this.#notifier.watch(snapshot);
      this.#cancelRetirement?.();
      this.#cancelRetirement = this.isBusy
        ? undefined
        : systemClock.after(LINGER_MS, () => this.isBusy || this.#platform.retire());
    });
  }
}
