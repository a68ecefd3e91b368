import { sleep, within } from '../../core/clock.ts';
import { gatherMs } from '../connection/waits.ts';
import { usesServers } from '../environment.ts';
import type { Peer } from '../wire/handshake.ts';
import { firstOf, tellStanding } from '../wire/reception.ts';
import type { Applicant } from './admission.ts';
import { Host, type HostOptions } from './host.ts';
import { chooseTable, type Inheritance, inherit } from './inheritance.ts';
import { broughtBy, isOfOtherEvening } from './meeting.ts';

type TakeoverOptions = Omit<HostOptions, 'dealer'> &
  Inheritance & {
    /** The last host has handed over, and is coming too. */
    hostStays: boolean;
  };

/** An heir's first moments: it waits briefly for everybody's last view, then rebuilds the room and hosts it. */
export class Takeover {
  host: Host | undefined;
  readonly #options: TakeoverOptions;
  readonly #signal: AbortSignal;
  readonly #wait: AbortController;
  readonly #applicants = new Map<string, Applicant>();

  constructor(options: TakeoverOptions, signal: AbortSignal) {
    this.#options = options;
    this.#signal = signal;
    this.#wait = within(signal);
    void this.#gather();
  }

  async receive(peer: Peer): Promise<void> {
    if (this.host) return this.host.receive(peer);
    const { last, env } = this.#options;
    tellStanding(peer, 'gathering', last.room.code, env.signer.key);
    const join = await firstOf(['join'], peer, env, this.#signal);
    if (join) this.#enter({ peer, join });
  }

  #enter(applicant: Applicant): void {
    if (this.host) {
      this.host.enter(applicant);
      return;
    }
    const { key } = applicant.peer;
    this.#applicants.get(key)?.peer.channel.close();
    this.#applicants.set(key, applicant);
    const { last, env, hostStays } = this.#options;
    const { members, host } = last.room;
    const expected = members.filter(
      ({ id, status, address }) =>
        usesServers(env) && address && status === 'here' && (id !== host || hostStays),
    );
    const keys = [env.signer.key, ...expected.map((member) => member.key)];
    if (keys.every((one) => this.#applicants.has(one))) this.#wait.abort();
  }

  async #gather(): Promise<void> {
    const options = this.#options;
    await sleep(options.env.clock, gatherMs(options.connection.roundTripMs), this.#wait.signal);
    const applicants = [...this.#applicants.values()];
    this.#applicants.clear();
    if (this.#signal.aborted) {
      for (const { peer } of applicants) peer.channel.close();
      return;
    }
    const brought = applicants
      .flatMap((applicant) => broughtBy(applicant, options.env.signer) ?? [])
      .filter((table) => !isOfOtherEvening(table, options.last));
    const present = applicants.map(({ peer }) => peer.key);
    const dealer = inherit(options, chooseTable(options, brought), brought, present);
    this.host = new Host({ ...options, dealer }, applicants, this.#signal);
  }
}
