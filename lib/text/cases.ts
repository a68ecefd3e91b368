import { LIMITS } from '../core/limits.ts';
import type { Clash } from '../game/rules.ts';
import type { Finding } from '../link/check.ts';
import type { FinalReason } from '../room/connection/close-reason.ts';
import { language, t } from './language.ts';

// Keys that the type checker cannot work out from their templates. It still asks for a message for each case.

type ClashKey<C = Clash> = C extends Clash ? `rules.clash.${C[0]}.${C[1]}` : never;
type FindingKey<F = Finding> = F extends Finding ? `connection.finding.${F['step']}.${F['result']}` : never;
type EndingKey = `status.endings.${Exclude<FinalReason, 'left' | 'stopped'>}`;

export function clashWords([one, other]: Clash): string {
  return t(`rules.clash.${one}.${other}` as ClashKey);
}

export function findingWords({ step, result }: Finding): string {
  return t(`connection.finding.${step}.${result}` as FindingKey);
}

/** Nothing for an ending that needs no telling, or that a newer release stored. */
export function endingWords(why: string): string | undefined {
  const key = `status.endings.${why}`;
  return key in language.value.messages ? t(key as EndingKey, LIMITS) : undefined;
}
