import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { EXTRA_MINUTES } from '../../../lib/game/rules.ts';
import { MINUTE_MS } from '../../../lib/game/timer.ts';
import type { GameView } from '../../../lib/game/view.ts';
import { t } from '../../../lib/text/language.ts';
import { useMinutesUntil } from '../../state/game-time.ts';
import { NoticeButton } from '../shared/notice-button.tsx';
import { PassingNotice } from '../shared/passing-notice.tsx';

/** For the host, from the last minute of a time box. */
export function TimeNotice({ game }: { game: GameView }): JSX.Element | null {
  const end = game.rules.timeBoxMinutes * MINUTE_MS;
  const left = useMinutesUntil(game, end) ?? 0;
  const dismissedFor = useSignal(0);
  if (left > 1 || dismissedFor.value === end) return null;
  const dismiss = (): void => {
    dismissedFor.value = end;
  };
  return (
    <PassingNotice words={t(left > 0 ? 'changes.time.nearlyUp' : 'changes.time.up')} onDismiss={dismiss}>
      <NoticeButton request={{ type: 'addMinutes' }}>
        {t('changes.time.add', { minutes: EXTRA_MINUTES })}
      </NoticeButton>
    </PassingNotice>
  );
}
