import { onAbort } from '../../lib/core/clock.ts';
import { SLOW_MS } from '../../lib/link/transport.ts';
import { Relay } from './relay.ts';

// What PeerJS and its server were seen to do.
const ABSENT_MS = 5_600;
const GHOST_MS = 90_000;
const MOST_QUEUED = 1_000_000;
const PACKET = 1_200;

/** One launch of one browser. It can die, or freeze and carry on. */
class Process {
  dead = false;
  /** How far somebody has set this machine's clock from the true time. Its timers do not notice. */
  skewMs = 0;
  #frozen = null;

  constructor(network, machine) {
    this.machine = machine;
    this.clock = {
      now: () => Math.floor(network.clock.now()) + this.skewMs,
      after: (ms, run) => {
        let cancelled = false;
        const cancel = network.clock.after(ms, () => this.run(() => cancelled || run()));
        return () => {
          cancelled = true;
          cancel();
        };
      },
    };
  }

  run(task) {
    if (this.#frozen) this.#frozen.push(task);
    else if (!this.dead) task();
  }

  get frozen() {
    return this.#frozen !== null;
  }

  freeze() {
    this.#frozen ??= [];
  }

  thaw() {
    const tasks = this.#frozen ?? [];
    this.#frozen = null;
    for (const task of tasks) this.run(task);
  }
}

/** A machine's way out, which its links share a packet at a time. */
class Uplink {
  #waiting = new Set();
  #busy = false;

  constructor(clock, bytesPerSecond) {
    Object.assign(this, { clock, bytesPerSecond });
  }

  queue(end) {
    this.#waiting.add(end);
    if (!this.#busy) this.#next();
  }

  #next() {
    const [end] = this.#waiting;
    this.#busy = this.#waiting.delete(end);
    if (!end) return;
    const bytes = end.nextPacket;
    this.clock.after((1_000 * bytes) / this.bytesPerSecond, () => {
      end.transmit(bytes);
      this.#next();
    });
  }
}

/** One end of a link. Like SCTP, it holds what it cannot deliver and sends it on when the path is back. */
class End {
  open = true;
  #outbox = [];
  #unheard = [];
  #listener;
  #lastArrival = 0;
  /** How much of the first message in the outbox has gone. */
  #sent = 0;

  constructor(network, process, binding, { share = 1, tapped = true } = {}) {
    Object.assign(this, { network, process, binding, share, tapped });
    network.ends.add(this);
  }

  get queued() {
    return this.#outbox.reduce((sum, data) => sum + (data?.length ?? 0), 0);
  }

  send(data) {
    if (!this.open) return;
    if (this.queued > MOST_QUEUED) return this.snap();
    if (this.tapped) this.network.tap(this.process.machine, this.far.process.machine, data);
    this.#outbox.push(data);
    this.flush();
  }

  close() {
    if (!this.open) return;
    this.#outbox.push(null);
    this.flush();
    this.#shut();
  }

  listen(listener) {
    this.#listener = listener;
    for (const data of this.#unheard.splice(0)) this.#arrive(data);
  }

  /** This end finds the link closed. */
  snap() {
    this.process.clock.after(0, () => this.#arrive(null));
  }

  flush() {
    const { network, process, far } = this;
    if (this.#outbox.length === 0 || !network.reaches(process.machine, far.process.machine)) return;
    const uplink = network.uplinks.get(process.machine);
    if (uplink) uplink.queue(this);
    else for (const data of this.#outbox.splice(0)) this.#deliver(data);
  }

  get nextPacket() {
    return Math.min(PACKET, this.queued - this.#sent);
  }

  transmit(bytes) {
    if (this.process.dead) return;
    this.#sent += bytes;
    while (this.#outbox.length > 0 && (this.#outbox[0]?.length ?? 0) <= this.#sent) {
      const data = this.#outbox.shift();
      this.#sent -= data?.length ?? 0;
      this.#deliver(data);
    }
    this.flush();
  }

  #deliver(data) {
    const { network, far } = this;
    this.#lastArrival = Math.max(this.#lastArrival, network.clock.now() + this.share * network.delay());
    far.process.clock.after(this.#lastArrival - network.clock.now(), () => far.#arrive(data));
  }

  #arrive(data) {
    if (!this.open) return;
    if (!this.#listener) this.#unheard.push(data);
    else if (data !== null) this.#listener.data(data);
    else {
      this.#shut();
      this.#listener.closed();
    }
  }

  #shut() {
    this.open = false;
    this.network.ends.delete(this);
  }
}

/** A broker and the paths between machines, in memory. */
export class Network {
  /** `up`, `down` or `silent`. */
  brokerState = 'up';
  /** How long the broker takes to open, and to say that an id is not there. */
  openMs = 0;
  absentMs = ABSENT_MS;
  /** Machines from which no direct path opens. */
  strict = new Set();
  ends = new Set();
  uplinks = new Map();
  dialling = 0;
  dials = 0;
  /** When each machine has made an offer, and to which id. */
  offers = new Map();
  tap = () => {};
  #lines = new Map();
  #cuts = new Set();
  #links = 0;

  constructor(clock, delay = () => 10) {
    this.clock = clock;
    this.delay = delay;
    this.relay = new Relay(this);
  }

  launch(machine) {
    return new Process(this, machine);
  }

  /** Links die without a word, and ids stay taken. */
  kill(process) {
    process.dead = true;
    for (const end of this.ends) if (end.process === process) this.ends.delete(end);
    for (const [id, line] of this.#lines) {
      if (line.process === process) this.clock.after(GHOST_MS, () => this.#free(id, line));
    }
  }

  /** Its sockets to the broker pass nothing more, and nobody is told. */
  deafen(machine) {
    for (const [id, line] of this.#lines) {
      if (line.process.machine !== machine) continue;
      line.deaf = true;
      this.clock.after(GHOST_MS, () => this.#lines.get(id) === line && this.#lines.delete(id));
    }
  }

  throttle(machine, bytesPerSecond) {
    this.uplinks.set(machine, new Uplink(this.clock, bytesPerSecond));
  }

  /** One way. `'*'` is every machine. */
  cut(from, to) {
    this.#cuts.add(`${from}>${to}`);
  }

  isolate(machine) {
    this.cut(machine, '*');
    this.cut('*', machine);
  }

  heal() {
    this.#cuts.clear();
    for (const end of this.ends) end.flush();
  }

  reaches(from, to) {
    const cuts = this.#cuts;
    return cuts.size === 0 || !(cuts.has(`${from}>${to}`) || cuts.has(`${from}>*`) || cuts.has(`*>${to}`));
  }

  /** Closes a machine's links at both ends. */
  snapLinks(machine) {
    for (const end of this.ends)
      if ([end, end.far].some(({ process }) => process.machine === machine)) end.snap();
  }

  setBroker(state) {
    this.brokerState = state;
    if (state !== 'up') for (const [id, line] of this.#lines) this.#free(id, line);
  }

  areGhosts(ids) {
    return ids.map((id) => this.#lines.get(id)).every((line) => line?.deaf || line?.process.dead);
  }

  get ids() {
    return [...this.#lines.keys()];
  }

  link(one, other, options) {
    const binding = `link ${this.#links++}`;
    const ends = [new End(this, one, binding, options), new End(this, other, binding, options)];
    [ends[0].far, ends[1].far] = [ends[1], ends[0]];
    return ends;
  }

  brokerFor(process) {
    return {
      claim: (id, answer, signal, missed) =>
        new Promise((resolve) => {
          onAbort(signal, () => resolve('broker-down'));
          process.clock.after(this.delay() + this.openMs, () => {
            if (signal.aborted || this.brokerState === 'silent') return;
            if (!this.#hearsBroker(process)) resolve('broker-down');
            else resolve(this.#lines.has(id) ? 'taken' : this.#open(id, process, answer, missed));
          });
        }),
    };
  }

  #hasPath(one, other) {
    return (
      !this.strict.has(one) && !this.strict.has(other) && this.reaches(one, other) && this.reaches(other, one)
    );
  }

  #hearsBroker({ machine }) {
    return this.brokerState === 'up' && this.reaches(machine, 'broker');
  }

  #open(id, process, answer, missed) {
    const line = {
      id,
      process,
      answer,
      missed,
      release: () => (line.deaf ? line.lose() : this.#free(id, line)),
    };
    line.lost = new Promise((resolve) => {
      line.lose = () => process.run(resolve);
    });
    line.dial = async (target, signal, pickedUp) => {
      if (this.#lines.get(id) !== line && !line.deaf) return 'broker-down';
      const offer = { at: this.clock.now(), id: target };
      this.offers.set(process.machine, [...(this.offers.get(process.machine) ?? []), offer]);
      this.dialling++;
      this.dials++;
      const result = await this.#dial(line, target, signal, pickedUp);
      this.dialling--;
      return result;
    };
    this.#lines.set(id, line);
    return line;
  }

  #free(id, line) {
    if (this.#lines.get(id) === line) this.#lines.delete(id);
    line.lose();
  }

  #dial({ id: from, process: caller, deaf }, id, signal, pickedUp) {
    return new Promise((resolve) => {
      let failure = 'absent';
      onAbort(signal, () => resolve(failure));
      caller.clock.after(3 * this.delay(), () => {
        const line = this.#lines.get(id);
        if (signal.aborted || deaf || !this.#hearsBroker(caller)) return;
        if (!line) return void caller.clock.after(this.absentMs, () => resolve('absent'));
        const callee = line.process;
        callee.run(() => {
          if (signal.aborted || line.deaf || !this.#hearsBroker(callee)) return;
          failure = 'blocked';
          caller.run(() => pickedUp?.());
          if (!this.#hasPath(caller.machine, callee.machine))
            return void callee.clock.after(SLOW_MS, () => line.missed?.(from));
          const [near, far] = this.link(caller, callee);
          line.answer(far);
          caller.run(() => resolve(near));
        });
      });
    });
  }
}
