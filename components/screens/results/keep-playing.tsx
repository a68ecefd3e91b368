import { StepForward } from 'lucide';
import type { JSX } from 'preact';
import { ENDLESS } from '../../../lib/game/rules.ts';
import { goalToPlayOnTo } from '../../../lib/room/next-goal.ts';
import { t } from '../../../lib/text/language.ts';
import { isOffered, refusalNow } from '../../state/allowed.ts';
import type { Scene } from '../../state/scene.ts';
import { OnceButton } from '../shared/request-button.tsx';

export function KeepPlaying({ scene: { room, game } }: { scene: Scene }): JSX.Element | null {
  if (!isOffered('keepPlaying')) return null;
  const goal = goalToPlayOnTo(room, game);
  return (
    <div class="row play-on">
      <OnceButton look="small" icon={StepForward} request={{ type: 'keepPlaying' }}>
        {t('courtesies.keepPlaying')}
      </OnceButton>
      {!refusalNow('keepPlaying') && (
        <span class="muted">
          {goal === ENDLESS ? t('courtesies.playOn.endless') : t('courtesies.playOn.goal', { goal })}
        </span>
      )}
    </div>
  );
}
