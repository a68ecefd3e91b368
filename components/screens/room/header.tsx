import { Ellipsis, Lock, LogOut, PanelRight, UserPlus } from 'lucide';
import type { JSX } from 'preact';
import { isLocal } from '../../../lib/link/servers.ts';
import { t } from '../../../lib/text/language.ts';
import { Apple } from '../../parts/apple.tsx';
import { IconButton } from '../../parts/button.tsx';
import { send, snapshot } from '../../state/client.ts';
import { platform } from '../../state/platform.ts';
import { servers } from '../../state/settings.ts';
import { openSheet } from '../../state/sheet.ts';
import { LanguageChoice } from '../shared/language-choice.tsx';

/** A room's `name` takes the place of ours. */
export function Brand({ name }: { name?: string }): JSX.Element {
  return (
    <>
      <Apple />
      {name ? <bdi>{name}</bdi> : t('common.appName')}
      {isLocal(snapshot.value.servers ?? servers.value) && (
        <span class="muted" title={t('common.localTableNote')}>
          {t('common.localTable')}
        </span>
      )}
    </>
  );
}

export function Tools(): JSX.Element {
  const { view } = snapshot.value;
  const { openPanel } = platform();
  const locked = view?.room.policy.locked;
  return (
    <>
      {!view && <LanguageChoice />}
      {view?.game && (
        <IconButton
          icon={locked ? Lock : UserPlus}
          label={t(locked ? 'common.inviteLocked' : 'common.invite')}
          onClick={() => openSheet({ name: 'invite' })}
        />
      )}
      {openPanel && <IconButton icon={PanelRight} label={t('common.openPanel')} onClick={openPanel} />}
      {/* Nothing is asked first: the seat is kept, and the home screen offers the way back. */}
      {view && <IconButton icon={LogOut} label={t('common.leave')} onClick={() => send({ type: 'leave' })} />}
      <IconButton icon={Ellipsis} label={t('common.menu')} onClick={() => openSheet({ name: 'menu' })} />
    </>
  );
}
