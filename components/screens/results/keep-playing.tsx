import { StepForward } from 'lucide';
import type { JSX } from 'preact';
import { ENDLESS } from '../../../lib/game/rules.ts';
import { goalToPlayOnTo } from '../../../lib/room/next-goal.ts';
import { t } from '../../../lib/text/language.ts';
import { Button } from '../../parts/button.tsx';
import { singleClick } from '../../parts/single-click.ts';
import { controlFor, isOffered } from '../../state/allowed.ts';
import type { Scene } from '../../state/scene.ts';

export function KeepPlaying({ scene: { room, game } }: { scene: Scene }): JSX.Element | null {
  if (!isOffered('keepPlaying')) return null;
  const goal = goalToPlayOnTo(room, game);
  const { obstacle, onClick } = controlFor({ type: 'keepPlaying' });
  return (
    <div class="row play-on">
      <Button look="small" icon={StepForward} obstacle={obstacle} onClick={singleClick(onClick)}>
        {t('courtesies.keepPlaying')}
      </Button>
      <span class="muted">
        {goal === ENDLESS ? t('courtesies.playOn.endless') : t('courtesies.playOn.goal', { goal })}
      </span>
    </div>
  );
}
