import { hashOf } from '../../core/hash.ts';
import { gistOf, type Seal, sealOn } from '../lineage/seal.ts';
import type { Signer } from '../signer.ts';
import { type View, youHost } from '../view.ts';

/** Seals each table that this member sees come about, and keeps another member's seal on it. */
export class SealKeeper {
  /** Somebody else's. It is checked by the host to whom it is shown. */
  held: Seal | undefined;
  readonly #signer: Signer;
  #gist = '';

  constructor(signer: Signer, held: Seal | undefined) {
    this.#signer = signer;
    this.held = held;
  }

  /** This member's own seal, if there is one to send. A guest does not vouch for a table that it has only been shown. */
  see(view: View, arriving: boolean): Seal | undefined {
    const gist = gistOf(view);
    const isWitness = arriving ? youHost(view.room) : gist !== this.#gist;
    this.#gist = gist;
    return isWitness && view.room.lineage.length > 0 ? sealOn(gist, this.#signer) : undefined;
  }

  /** The first on each table stays, since its maker has been in the room for longest. */
  take({ of, key, signature }: Seal): void {
    if (of !== this.held?.of && of === hashOf(this.#gist)) this.held = { of, key, signature };
  }
}
