import { tasteFrom } from '../../lib/bots/taste.ts';
import { BASIC } from '../../lib/game/rules.ts';
import { PairingTransport } from '../../lib/link/pairing-transport.ts';
import { relayTransport } from '../../lib/link/relay/transport.ts';
import { LoadedDecks } from '../../lib/room/decks/loaded-decks.ts';
import { newRoom } from '../../lib/room/founding.ts';
import { Membership } from '../../lib/room/membership.ts';
import { chanceFrom, dueMove } from './chance.ts';
import { FakeClock } from './fake-clock.ts';
import { Network } from './network.ts';
import { range } from './table.ts';

export const CODE = 'K7QM4XRP';
export const OWN_RELAY = 'wss://relay.example/';
const NAMES = ['Dana', 'Sam', 'Priya', 'Lee', 'Noor', 'Kit'];

export function deckOf(red, green, note = '') {
  const pile = (colour, count) => range(count).map((index) => ({ title: `${colour} ${index}`, note }));
  return { name: 'Test', red: pile('Red', red), green: pile('Green', green) };
}

/** Stands in for Ed25519, which would take most of a simulation's time. */
export function quickSigner(number) {
  const key = number.toString(16).padStart(64, '0');
  const signature = (by, text) =>
    Buffer.from(`${by.slice(-8)}${text}`.padEnd(64))
      .toString('hex')
      .slice(0, 128);
  return {
    key,
    sign: (text) => signature(key, text),
    verify: (by, text, given) => given === signature(by, text),
  };
}

/** One person's browser, running the real room code. It keeps its key and its last view across launches. */
export class Browser {
  events = [];
  trace = [];
  deckCache = new Map();
  onChange = () => {};

  /** `relay` is the one that its invite names. `strict` lets no direct path open. */
  constructor(
    world,
    number,
    {
      name,
      phone = false,
      watching = false,
      offline = false,
      signer,
      relay = world.relay,
      webRtc = true,
      strict = false,
    },
  ) {
    Object.assign(this, {
      world,
      phone,
      offline,
      relay,
      webRtc,
      machine: `m${number}`,
      signer: signer ?? quickSigner(number),
    });
    if (strict) world.network.strict.add(this.machine);
    this.profile = { name: name ?? NAMES[number - 1] ?? `Guest ${number}`, avatar: null, watching };
  }

  get view() {
    return this.membership.guest.view;
  }
  get room() {
    return this.view?.room;
  }
  get game() {
    return this.view?.game;
  }
  get id() {
    return this.room.you;
  }
  get connection() {
    return this.membership.connection;
  }
  get connected() {
    return !this.process.dead && this.connection.is === 'connected';
  }
  get hosts() {
    return this.connected && this.room.host === this.id;
  }
  /** The rounds in its History that count. */
  get rounds() {
    return this.membership.guest.history.rounds.filter(({ dropped }) => !dropped);
  }
  /** The rounds that it was told were dropped, each time that it was told. */
  get drops() {
    return this.events.flatMap(({ kind, rounds }) => (kind === 'rounds-dropped' ? [rounds] : []));
  }
  get refusals() {
    return this.events.flatMap(({ why }) => why ?? []);
  }

  statusOf(other) {
    return this.room.members.find(({ key }) => key === other.signer.key)?.status;
  }

  environment() {
    const { network, secret, jitter } = this.world;
    this.process = network.launch(this.machine);
    this.pairing = new PairingTransport();
    const { clock } = this.process;
    const sealed = relayTransport({ open: network.relay.openFor(this.process), clock, secret });
    return {
      clock,
      broker: this.offline || !this.webRtc ? null : network.brokerFor(this.process),
      // The slow hash would take most of a simulation's time.
      relay: this.offline
        ? null
        : { own: this.relay, at: () => sealed, doorFor: async (code) => `door ${code}` },
      pairing: this.pairing,
      signer: this.signer,
      secret,
      chance: jitter.next,
      deckCache: {
        find: async ({ hash }) => this.deckCache.get(hash),
        keep: (hash, text) => this.deckCache.set(hash, text),
      },
      lastSeen: () => 0,
      taste: tasteFrom(undefined),
      phone: this.phone,
      trace: (event) => this.trace.push(event),
    };
  }

  launch(mode, joinOptions = {}) {
    const whole = { mode, code: CODE, profile: this.profile, decks: new LoadedDecks(), ...joinOptions };
    this.decks = whole.decks;
    this.membership = new Membership(whole, this.environment(), {
      changed: () => {
        if (!this.membership) return;
        if (this.connected && !this.membership.guest.isSpent) this.seenAt = this.world.clock.now();
        this.onChange();
      },
      onEvent: (what) => what.kind === 'done' || this.events.push(what),
    });
    return this;
  }

  found(rules, deck) {
    const decks = new LoadedDecks();
    const refs = [decks.put(deck, { kind: 'own', id: 'test' })];
    return this.launch('found', { decks, view: newRoom(CODE, this.signer.key, this.profile, rules, refs) });
  }

  crash() {
    this.world.network.kill(this.process);
  }

  /** Starts again from what a browser would have saved. */
  restart(mode = 'rejoin') {
    const { view = this.saved?.view, history, seals, memory } = this.membership.guest;
    if (!this.process.dead) this.crash();
    const kept = { seal: seals?.held, memory: memory?.entries, seenAt: this.seenAt };
    this.saved = structuredClone({ view, ...kept, history: history.rounds, ...history.saved });
    return this.launch(view ? mode : 'join', { ...this.saved, code: view?.room.code ?? CODE });
  }

  /** Asks, and lets the answer come. Returns the refusal, if there was one. */
  async ask(request, round) {
    const before = this.refusals.length;
    this.membership.guest.ask(typeof request === 'string' ? { type: request } : request, round);
    await this.world.run(50);
    return this.refusals[before];
  }

  playFirst() {
    return this.ask({ type: 'play', card: this.game.hand[0] });
  }

  /** Makes the move that is due, if any. */
  takeTurn() {
    if (!this.connected || !this.game || this.membership.guest.pending.length > 0) return;
    const move = dueMove(this.game, this.id, this.world.chance);
    if (move) this.membership.guest.ask(move);
  }
}

export class World {
  clock = new FakeClock();
  browsers = [];
  #secrets = 0;

  /** `browserFor` gives the class of the nth browser, so that a room can mix releases. */
  constructor({ seed = 1, delay, browserFor = () => Browser, relay } = {}) {
    this.relay = relay;
    this.jitter = chanceFrom(-seed);
    this.browserFor = browserFor;
    this.chance = chanceFrom(seed);
    this.network = new Network(this.clock, delay);
    this.secret = () => `secret ${seed} ${this.#secrets++}`;
  }

  /** A lobby with this many people in it. The first hosts. */
  static async lobby(people = 4, { rules = {}, deck = deckOf(200, 80), ...options } = {}) {
    const world = new World(options);
    world.browser(options.host).found({ ...BASIC, ...rules }, deck);
    await world.until(() => world.browsers[0].room.door !== 'opening');
    for (let count = 1; count < people; count++) await world.join();
    return world;
  }

  /** A game under way, with bots filling the table. The host judges first unless `judge` is another's index. */
  static async game(people = 4, { judge = 0, ...options } = {}) {
    const world = await World.lobby(people, options);
    const [host] = world.browsers;
    await host.ask({ type: 'setPolicy', policy: { firstJudge: world.browsers[judge].id } });
    await host.ask('fillTable');
    await host.ask('start');
    return world;
  }

  get connected() {
    return this.browsers.filter((browser) => browser.connected);
  }

  browser(options = {}) {
    const number = this.browsers.length + 1;
    const browser = new (this.browserFor(number))(this, number, options);
    this.browsers.push(browser);
    return browser;
  }

  /** Returns once the newcomer is in, is knocking, or has been turned away. One who would wait for ever uses `launch`. */
  async join({ code = CODE, ...options } = {}) {
    const browser = this.browser(options).launch('join', { code });
    await this.until(() => browser.connection.is !== 'joining');
    await this.run(100);
    return browser;
  }

  run(ms) {
    return this.clock.run(ms);
  }

  /** The time that it took. Throws if it does not come about. */
  async until(holds, mostMs = 120_000) {
    const tookMs = await this.clock.until(holds, mostMs);
    if (tookMs === Infinity) throw new Error(`Still not so after ${mostMs} ms: ${holds}`);
    return tookMs;
  }

  /** Lets time pass until the promise has resolved. */
  async outcomeOf(promise) {
    let outcome = null;
    promise.then((value) => {
      outcome = { value };
    });
    await this.until(() => outcome);
    return outcome.value;
  }

  /** Everybody who is connected makes their moves until it holds. */
  async playUntil(holds, mostMs = 3_600_000) {
    for (let ms = 0; ms < mostMs; ms += 100) {
      for (const browser of this.browsers) {
        if (holds()) return void (await this.run(50));
        browser.takeTurn();
        await this.clock.until(holds, Math.ceil(100 / this.browsers.length));
      }
    }
    throw new Error(`Play did not lead to: ${holds}`);
  }

  playTo(phase) {
    return this.playUntil(() => this.connected.find(({ hosts }) => hosts)?.game.stage.phase === phase);
  }
}
