import { sleep, within } from '../../core/clock.ts';
import type { DeckBox } from '../deck-box.ts';
import type { Surroundings } from '../surroundings.ts';
import type { View } from '../view.ts';
import type { Contact } from '../wire/handshake.ts';
import type { Applicant } from './admission.ts';
import { Host, type HostPlan } from './host.ts';
import { inherit } from './inheritance.ts';
import { firstOf, tellStanding } from './reception.ts';

const GATHER_MS = 2_000;

export interface GatheringPlan extends Omit<HostPlan, 'dealer'> {
  last: View;
  decks: DeckBox;
  around: Surroundings;
}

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
    const { last, decks, around } = this.#plan;
    await sleep(around.clock, GATHER_MS, this.#wait.signal);
    const applicants = [...this.#applicants.values()];
    this.#applicants.clear();
    if (this.#signal.aborted) {
      for (const { contact } of applicants) contact.channel.close();
      return;
    }
    const dealer = inherit(last, applicants, decks, around);
    this.host = new Host({ ...this.#plan, dealer }, applicants, this.#signal);
  }
}
