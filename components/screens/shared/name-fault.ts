import { longerThan, plainText } from '../../../lib/core/plain-text.ts';
import { type Phrase, phrase } from '../../../lib/text/language.ts';

/** Why this will not do as the name of a person, a room or a mix. */
export function nameFault(typed: string, limit: number, ifMissing: Phrase): Phrase | undefined {
  const name = plainText(typed);
  if (!name) return ifMissing;
  return longerThan(name, limit) ? phrase('common.tooLong.name', { limit }) : undefined;
}
