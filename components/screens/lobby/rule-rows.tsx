import type { JSX } from 'preact';
import { switchEntry } from '../../../lib/client/rule-lines.ts';
import {
  type Amount,
  type Courtesy,
  clashIn,
  goalFor,
  RANGES,
  type RuleName,
  type Rules,
  type Switch,
} from '../../../lib/game/rules.ts';
import { type GameView, topScore } from '../../../lib/game/view.ts';
import { clashWords } from '../../../lib/text/cases.ts';
import { t } from '../../../lib/text/language.ts';
import { entry } from '../../../lib/text/twins.ts';
import { Fault } from '../../parts/fields.tsx';
import { type Step, Stepper, stepsAround, Toggle } from '../../parts/option.tsx';
import { obstacleTo, refusalNow, whyNot } from '../../state/allowed.ts';
import { adjustRules } from './meeting.ts';

const SECONDS = [0, 15, 20, 30, 45, 60, 90, 120];
const every = ([least, most]: readonly [number, number]): number[] =>
  Array.from({ length: most - least + 1 }, (_, step) => least + step);
const STEPS: Record<Amount, number[]> = {
  handSize: every(RANGES.handSize),
  goal: every(RANGES.goal),
  timeBoxMinutes: [0, 1, 3, 5, 10, 15, 20, 30, 45, 60],
  playSeconds: SECONDS,
  judgeSeconds: SECONDS,
};

interface Props<Name> {
  name: Name;
  /** As the host has chosen them. */
  rules: Rules;
  /** The game that is being played, if there is one. */
  game: GameView | undefined;
}

export function RuleRow({ name, ...rest }: Props<RuleName>): JSX.Element {
  return name in RANGES ? (
    <AmountRow name={name as Amount} {...rest} />
  ) : (
    <SwitchRow name={name as Switch | Courtesy} {...rest} />
  );
}

function SwitchRow({ name, rules, game }: Props<Switch | Courtesy>): JSX.Element {
  const flipped = { [name]: !rules[name], ...(name === 'endless' && goalAfterEndless(rules, game)) };
  const clash = clashIn(rules);
  return (
    <>
      <Toggle
        {...switchEntry(name)}
        on={rules[name]}
        obstacle={obstacleTo({ type: 'setRules', rules: flipped })}
        onChange={() => adjustRules(flipped)}
      />
      <Remark>
        {game && game.rules[name] !== rules[name] ? t('rules.later') : reasonAgainst(rules, flipped)}
      </Remark>
      <Fault>{clash?.some((one) => one === name) && clashWords(clash)}</Fault>
    </>
  );
}

function AmountRow({ name, rules, game }: Props<Amount>): JSX.Element {
  const isGoal = name === 'goal';
  // "Keep playing" raises a game's goal, and the size of the table may have set it.
  const amount = isGoal && game ? game.match.goal : rules[name];
  const steps = isGoal && game ? STEPS.goal.slice(1) : STEPS[name];
  const isEndless = isGoal && rules.endless;
  const changeTo = (step: number): Partial<Rules> => {
    if (isEndless) return { endless: false, ...goalAfterEndless(rules, game) };
    return step === amount ? {} : { [name]: step };
  };
  const [lower, higher] = stepsAround(amount, steps);
  const [less, more] = [changeTo(lower), changeTo(higher)];
  const stepFor = (way: 'less' | 'more', changes: Partial<Rules>): Step => ({
    label: t(`rules.amounts.${name}.${way}`),
    obstacle: obstacleTo({ type: 'setRules', rules: changes }),
    onClick: () => adjustRules(changes),
  });
  const isLater = name === 'handSize' && game && game.rules[name] !== amount;
  return (
    <>
      <Stepper
        {...entry(`rules.amounts.${name}`)}
        value={isEndless ? t('rules.noGoal') : t(`rules.amounts.${name}.value`, { amount })}
        less={stepFor('less', less)}
        more={stepFor('more', more)}
      />
      <Remark>
        {isLater ? t('rules.later') : (reasonAgainst(rules, more) ?? reasonAgainst(rules, less))}
      </Remark>
    </>
  );
}

function Remark({ children }: { children: string | undefined }): JSX.Element | null {
  return children ? <p class="rule-remark">{children}</p> : null;
}

/** A lost link has its banner, and need not be named under every rule. */
function reasonAgainst(rules: Rules, changes: Partial<Rules>): string | undefined {
  const refusal = refusalNow({ type: 'setRules', rules: changes });
  const clash = clashIn({ ...rules, ...changes });
  if (refusal === 'rules-clash' && clash) return clashWords(clash);
  if (refusal === 'goal-reached') return t('rules.lowestGoal');
  return refusal && refusal !== 'not-connected' ? whyNot(refusal)() : undefined;
}

/** An endless game may have passed its old goal, and then needs one that is still ahead. */
function goalAfterEndless(rules: Rules, game: GameView | undefined): Partial<Rules> {
  if (!game || !rules.endless) return {};
  const seats = game.seats.filter(({ presence }) => presence === 'present').length;
  const top = topScore(game);
  return goalFor({ ...rules, endless: false }, seats) > top
    ? {}
    : { goal: Math.min(top + 1, RANGES.goal[1]) };
}
