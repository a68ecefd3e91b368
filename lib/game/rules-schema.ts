import * as v from 'valibot';
import { whole } from '../core/schema.ts';
import { BASIC, COURTESIES, RANGES, type Rules, SWITCHES } from './rules.ts';

export const ruleChanges = v.object(
  Object.fromEntries([
    ...[...SWITCHES, ...COURTESIES].map((name) => [name, v.exactOptional(v.boolean())]),
    ...Object.entries(RANGES).map(([name, [least, most]]) => [name, v.exactOptional(whole(least, most))]),
  ]),
) as v.GenericSchema<unknown, Partial<Rules>>;

/** A rule that is not mentioned is as in Basic, so releases that know different rules can play together. */
export const rulesSchema: v.GenericSchema<unknown, Rules> = v.pipe(
  ruleChanges,
  v.transform((rules) => ({ ...BASIC, ...rules })),
);
