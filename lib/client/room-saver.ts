import { type Cancel, later, systemClock } from '../core/clock.ts';
import type { FinalReason } from '../room/connection/close-reason.ts';
import type { Guest } from '../room/guest/guest.ts';
import type { Membership } from '../room/membership.ts';
import { markRemoved, saveRoom } from '../store/kept-rooms.ts';
import { noteLastRoom } from '../store/last-room.ts';
import { type Particulars, roomId } from '../store/saved-room.ts';
import type { SeenCards } from '../store/seen-cards.ts';

/** A burst of changes is saved once, after the screen has been painted. */
const SETTLE_MS = 200;
/** A quiet room is saved now and then too, since rejoining goes by when it was last seen. */
const REFRESH_MS = 60_000;

/** Saves a room as it changes. A failure is reported and tried again, and never stops the game. */
export class RoomSaver {
  readonly id: string;
  saving = true;
  readonly #membership: Membership;
  readonly #particulars: Particulars;
  readonly #seen: SeenCards;
  readonly #changed: () => void;
  readonly #life = new AbortController();
  #cancel: Cancel | undefined;
  #dueSoon = false;
  #connected = false;
  /** Missing until this browser has been admitted. Until then, what it saved before stays as it is. */
  #seenAt: number | undefined;
  #milestone = '';
  #isWriting = false;
  #isBehind = false;

  constructor(membership: Membership, particulars: Particulars, seen: SeenCards, changed: () => void) {
    this.id = roomId(particulars.secret);
    this.#membership = membership;
    this.#particulars = particulars;
    this.#seen = seen;
    this.#changed = changed;
  }

  noteChange(): void {
    const wasConnected = this.#connected;
    this.#connected = this.#membership.connection.is === 'connected';
    if (!wasConnected && !this.#connected) return;
    this.#noteSeen();
    if (!this.#dueSoon) this.#saveIn(SETTLE_MS);
    const milestone = milestoneOf(this.#membership.guest);
    if (milestone === this.#milestone) return;
    this.#milestone = milestone;
    // Once the rest of this message has been taken in.
    queueMicrotask(() => void this.#catchUp());
  }

  async end(why: FinalReason): Promise<void> {
    this.#life.abort();
    // Begun together, since they are stored in this order and the page may be closing.
    await Promise.all([
      this.#save(),
      this.#seen.save(),
      why === 'removed' && markRemoved(this.id),
      // Stopping is no ending: the browser means to come back.
      why !== 'stopped' && noteLastRoom({ id: this.id, ending: why, told: why === 'left' }),
    ]);
  }

  /** Not on waking after a group's evening is over. */
  #noteSeen(): void {
    if (!this.#membership.guest.isSpent) this.#seenAt = Date.now();
  }

  #saveIn(ms: number): void {
    this.#cancel?.();
    this.#dueSoon = ms === SETTLE_MS;
    this.#cancel = later(systemClock, ms, this.#life.signal, () => {
      this.#saveIn(REFRESH_MS);
      if (this.#connected) this.#noteSeen();
      void this.#catchUp();
    });
  }

  /** One save at a time, so that a slow disk is given the latest room next, and no queue of old ones. */
  async #catchUp(): Promise<void> {
    this.#isBehind = true;
    if (this.#isWriting) return;
    this.#isWriting = true;
    while (this.#isBehind && !this.#life.signal.aborted) {
      this.#isBehind = false;
      await Promise.all([this.#save(), this.#seen.save()]);
    }
    this.#isWriting = false;
  }

  async #save(): Promise<void> {
    const { view, history, memory, seals } = this.#membership.guest;
    if (!view?.room.term || this.#seenAt === undefined) return;
    const saved = await saveRoom(
      {
        ...this.#particulars,
        view,
        seal: seals.held,
        ...history.saved,
        ...(view.room.group && { memory: memory.entries }),
      },
      this.#seenAt,
    );
    if (saved === this.saving) return;
    this.saving = saved;
    this.#changed();
  }
}

/** A change in this is saved at once, though the screen does not wait for it: getting in, a new code or name, a step, a seal. */
function milestoneOf({ view, seals }: Guest): string {
  const stage = view?.game?.stage;
  const decided = stage && 'wins' in stage && stage.phase;
  return JSON.stringify([
    view?.room.code,
    view?.room.group,
    view?.room.term,
    decided,
    view?.room.lineage,
    seals.held?.of,
  ]);
}
