import './lobby.css';
import type { JSX } from 'preact';
import { BASIC, COURTESIES, type RuleName, SWITCHES } from '../../../lib/game/rules.ts';
import { t } from '../../../lib/text/language.ts';
import { Button } from '../../parts/button.tsx';
import { isOffered } from '../../state/allowed.ts';
import { snapshot } from '../../state/client.ts';
import { Sheet } from '../shared/sheet.tsx';
import { obstacleToReplacing, replaceRules } from './meeting.ts';
import { SavedMixes, SaveMix } from './mixes.tsx';
import { RuleRow } from './rule-rows.tsx';
import { RulesInForce } from './rules-in-force.tsx';

const CORE: RuleName[] = ['handSize', 'goal', 'endless', 'secondCard', 'race', 'opposite'];
const PACE: RuleName[] = ['timeBoxMinutes', 'playSeconds', 'judgeSeconds', 'turnAtOnce', 'relaxed'];
/** A new switch appears here by itself. */
const VARIATIONS = SWITCHES.filter((rule) => !CORE.includes(rule) && !PACE.includes(rule));

/** The host changes the rules here. Everybody else reads them. */
export function HouseRules(): JSX.Element | null {
  const { view } = snapshot.value;
  if (!view) return null;
  const { room } = view;
  const { rules } = room;
  // Once a game is over, the rules are those of the next.
  const game = view.game && view.game.stage.phase !== 'over' ? view.game : undefined;
  if (!isOffered('setRules')) {
    return (
      <Sheet title={t('rules.inForce')}>
        <RulesInForce room={room} game={game} />
      </Sheet>
    );
  }
  const group = (title: string, names: readonly RuleName[]): JSX.Element => (
    <>
      <h3>{title}</h3>
      {names.map((name) => (
        <RuleRow key={name} name={name} rules={rules} game={game} />
      ))}
    </>
  );
  return (
    <Sheet title={t('lobby.houseRules')}>
      {view.game && <p class="muted">{t(game ? 'rules.inGame' : 'rules.afterGame')}</p>}
      <SavedMixes rules={rules} />
      {group(t('rules.groups.core'), CORE)}
      {group(t('rules.groups.variations'), VARIATIONS)}
      {group(t('rules.groups.pace'), PACE)}
      {group(t('rules.groups.courtesies'), COURTESIES)}
      <SaveMix rules={rules} />
      <Button look="quiet" obstacle={obstacleToReplacing(BASIC)} onClick={() => replaceRules(BASIC)}>
        {t('rules.reset')}
      </Button>
    </Sheet>
  );
}
