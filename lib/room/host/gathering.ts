import { sleep, within } from '../../core/clock.ts';
import type { Contact } from '../wire/handshake.ts';
import { firstOf, tellStanding } from '../wire/reception.ts';
import type { Applicant } from './admission.ts';
import { Host, type HostPlan } from './host.ts';
import { inherit, type Legacy } from './inheritance.ts';

const GATHER_MS = 2_000;

type GatheringPlan = Omit<HostPlan, 'dealer'> & Legacy;

/** An heir's first moments: it waits briefly for everybody's last view, then rebuilds the room and hosts it. */
export class Gathering {
  host: Host | undefined;
  readonly #plan: GatheringPlan;
  readonly #signal: AbortSignal;
  readonly #wait: AbortController;
  readonly #applicants = new Map<string, Applicant>();

  constructor(plan: GatheringPlan, signal: AbortSignal) {
    this.#plan = plan;
    this.#signal = signal;
    this.#wait = within(signal);
    void this.#gather();
  }

  async receive(contact: Contact): Promise<void> {
    if (this.host) return this.host.receive(contact);
    const { last, around } = this.#plan;
    tellStanding(contact, 'gathering', last.room.code, around.signer.key);
    const join = await firstOf(['join'], contact, around, this.#signal);
    if (join) this.#enter({ contact, join });
  }

  #enter(applicant: Applicant): void {
    if (this.host) {
      this.host.enter(applicant);
      return;
    }
    const { key } = applicant.contact;
    this.#applicants.get(key)?.contact.channel.close();
    this.#applicants.set(key, applicant);
    const { last, station, around } = this.#plan;
    const expected = last.room.members.filter(
      ({ status, address }) => station && address && status === 'here',
    );
    const keys = [around.signer.key, ...expected.map((member) => member.key)];
    if (keys.every((one) => this.#applicants.has(one))) this.#wait.abort();
  }

  async #gather(): Promise<void> {
    await sleep(this.#plan.around.clock, GATHER_MS, this.#wait.signal);
    const applicants = [...this.#applicants.values()];
    this.#applicants.clear();
    if (this.#signal.aborted) {
      for (const { contact } of applicants) contact.channel.close();
      return;
    }
    const dealer = inherit(this.#plan, applicants);
    this.host = new Host({ ...this.#plan, dealer }, applicants, this.#signal);
  }
}
