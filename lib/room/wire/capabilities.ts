import * as v from 'valibot';
import { isCourtesy, type Rules, rulesInForce } from '../../game/rules.ts';
import type { RequestType } from '../request.ts';
import * as v1 from './v1/index.ts';

export const HIGHEST_GOAL_OF_RELEASE_1 = 12;

/** What a peer says of itself in `hello`. */
export interface Capabilities {
  version: number;
  features: string[];
}

/** What a host announces in order to be sent these requests. Those of version 1 go without saying. */
export function requestFeatures(types: RequestType[]): string[] {
  return types.filter((type) => !v1.REQUEST_TYPES.includes(type)).map(featureFor);
}

/** Whether the peer knows every rule in force, and can read its value. One who cannot is told to update. */
export function canFollow({ version, features }: Capabilities, rules: Rules): boolean {
  const knowsAll = rulesInForce(rules).every((name) => isCourtesy(name) || features.includes(name));
  return knowsAll && (version !== 1 || v.is(v1.rules, rules));
}

export function suitsRelease1(rules: Rules): boolean {
  return canFollow({ version: 1, features: Object.keys(v1.rules.entries) }, rules);
}

/** Whether the peer, as host, would know what is meant by this request. */
export function understands({ features }: Capabilities, type: RequestType): boolean {
  return v1.REQUEST_TYPES.includes(type) || features.includes(featureFor(type));
}

/** Marked, since a rule may have the same name. */
function featureFor(type: RequestType): string {
  return `ask:${type}`;
}
