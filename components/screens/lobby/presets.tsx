import { Square, SquareCheck } from 'lucide';
import type { JSX } from 'preact';
import { follows, PRESETS, type Preset, presetOf, type Rules, TEN_MINUTES } from '../../../lib/game/rules.ts';
import { t } from '../../../lib/text/language.ts';
import { entry } from '../../../lib/text/twins.ts';
import { Icon } from '../../parts/icon.tsx';
import { obstructedBy } from '../../parts/obstacle.ts';
import { singleClick } from '../../parts/single-click.ts';
import { obstacleTo } from '../../state/allowed.ts';
import { setRules } from './choices.ts';
import { toggleMeeting } from './meeting.ts';

export function Presets({ rules }: { rules: Rules }): JSX.Element {
  return (
    <fieldset class="presets" aria-label={t('rules.waysToPlay')}>
      {(Object.keys(PRESETS) as Preset[]).map((preset) => (
        <Tile
          key={preset}
          {...entry(`rules.presets.${preset}`)}
          on={!rules.endless && presetOf(rules) === preset}
          onClick={() => setRules({ ...PRESETS[preset], endless: false })}
        />
      ))}
      <Tile
        {...entry('rules.tenMinutes')}
        on={follows(rules, TEN_MINUTES)}
        hasBox
        onClick={singleClick(toggleMeeting)}
      />
    </fieldset>
  );
}

function Tile({
  name,
  line,
  on,
  hasBox,
  onClick,
}: {
  name: string;
  line: string;
  on: boolean;
  /** It goes with any of the others, and a second press undoes it. */
  hasBox?: boolean;
  onClick(): void;
}): JSX.Element {
  return (
    <button type="button" aria-pressed={on} {...obstructedBy(obstacleTo('setRules'))} onClick={onClick}>
      <strong>
        {hasBox && <Icon of={on ? SquareCheck : Square} size={16} />}
        {name}
      </strong>
      <span class="muted">{line}</span>
    </button>
  );
}
