import { freshSecret } from '../../lib/core/hash.ts';
import { signerFrom } from '../../lib/room/signer.ts';
import { figure } from '../../lib/text/language.ts';

/** A poor phone takes a fifth of a second over its first signature and its first number. It can while a name is typed. */
export function warmUp(): void {
  const { key, sign, verify } = signerFrom(freshSecret());
  verify(key, '', sign(''));
  figure(0);
}
