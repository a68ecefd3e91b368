import { COURTESIES, type Courtesy, isCourtesy, type Rules, SWITCHES, type Switch } from '../game/rules.ts';
import { phrase, t } from '../text/language.ts';
import { entry } from '../text/twins.ts';
import { forAll, type Line } from './lines.ts';

/** More than this many at once are named, and not explained. */
const MOST_EXPLAINED = 2;

export function switchEntry(rule: Switch | Courtesy): { name: string; line: string } {
  return isCourtesy(rule) ? entry(`rules.courtesies.${rule}`) : entry(`rules.switches.${rule}`);
}

/** How the host's choice has changed, but for the goal and the time box. What is not `inForce` yet comes with the next round. */
export function ruleLines(old: Rules, now: Rules, inForce: Rules): Line[] {
  const amounts = (['handSize', 'playSeconds', 'judgeSeconds'] as const)
    .filter((rule) => old[rule] !== now[rule])
    .map((rule) => forAll(rule, phrase(`changes.${rule}`, { amount: now[rule] })));
  const switched = [...SWITCHES, ...COURTESIES].filter(
    (rule) => rule !== 'endless' && old[rule] !== now[rule],
  );
  const whenOf = (rule: Switch | Courtesy): 'now' | 'later' =>
    now[rule] === inForce[rule] ? 'now' : 'later';

  if (switched.length <= MOST_EXPLAINED) {
    const explained = switched.map((rule) =>
      forAll(rule, () => {
        const { name, line } = switchEntry(rule);
        return t(`changes.${now[rule] ? 'on' : 'off'}.${whenOf(rule)}`, { rule: name, line });
      }),
    );
    return [...amounts, ...explained];
  }
  const listed = (['allOn', 'allOff'] as const).flatMap((how) =>
    (['now', 'later'] as const).flatMap((when) => {
      const rules = switched.filter((rule) => now[rule] === (how === 'allOn') && whenOf(rule) === when);
      const words = (): string =>
        t(`changes.${how}.${when}`, { titles: rules.map((rule) => switchEntry(rule).name) });
      return rules.length > 0 ? forAll(String(rules), words) : [];
    }),
  );
  return [...amounts, ...listed];
}
