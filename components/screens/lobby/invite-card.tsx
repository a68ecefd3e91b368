import './lobby.css';
import { Cable } from 'lucide';
import type { JSX } from 'preact';
import { CHAT_LIMIT } from '../../../lib/client/invite-message.ts';
import { barToBroker, hasTurn, hasWebRtc } from '../../../lib/link/servers.ts';
import { spellCode } from '../../../lib/room/code.ts';
import { inviteKey } from '../../../lib/room/invite.ts';
import { type RoomView, youHost } from '../../../lib/room/view.ts';
import { phrase, t } from '../../../lib/text/language.ts';
import { Button } from '../../parts/button.tsx';
import { Drawer } from '../../parts/drawer.tsx';
import { QrCode } from '../../parts/qr-code.tsx';
import { isOffered } from '../../state/allowed.ts';
import { snapshot } from '../../state/client.ts';
import { platform } from '../../state/platform.ts';
import { settings } from '../../state/settings.ts';
import { openSheet } from '../../state/sheet.ts';
import { PublicRelaySwitch } from '../room/public-relay.tsx';
import { CopyButton } from '../shared/copy-button.tsx';
import { HideCodeButton } from '../shared/hide-code-button.tsx';
import { saveGameFile } from './hand-outs.ts';
import { inviteTo, serversToShare } from './invite.ts';

export function InviteCard({ room }: { room: RoomView }): JSX.Element {
  const { servers, practice } = snapshot.value;
  const { hideCode } = settings.value;
  const isHost = youHost(room);
  const isShut = (room.door !== 'open' && room.door !== 'opening') || !servers;
  const shared = servers && serversToShare(room, servers);
  const hasCode = servers !== null && room.door !== 'none';
  const { link, words } = inviteTo(room);
  // Whoever hosts from the file has friends with no Windfall to paste an invite into.
  const needsFile = isHost && !isShut && !link && !platform().webArchive;
  return (
    <div class="panel stack invite">
      <p class={isShut ? '' : 'muted'} aria-live="polite">
        {doorInWords(room)}
      </p>
      {hasCode && (
        <>
          <div class="code-line">
            <output
              class="code"
              dir="ltr"
              aria-label={hideCode ? t('lobby.hiddenCode') : t('lobby.roomCode')}
            >
              {hideCode ? '••••-••••' : spellCode(room.code)}
            </output>
            <HideCodeButton />
          </div>
          <CopyButton
            label={phrase('lobby.copyInvite')}
            look={isHost && !isShut && !needsFile ? 'go' : ''}
            words={() => inviteTo(room).words}
          />
          {link && !hideCode && !isShut && <Scannable link={link} isFolded={Boolean(room.group)} />}
          {shared && hasTurn(shared) && <p class="muted">{t('invite.holdsPassword')}</p>}
          {words.length > CHAT_LIMIT && (
            <p class="muted">{t('invite.tooLong', { length: words.length, limit: CHAT_LIMIT })}</p>
          )}
        </>
      )}
      {isShut && isHost && hasWebRtc() && (
        <Button look="go" icon={Cable} onClick={() => openSheet({ name: 'pairing' })}>
          {t('home.pairInstead')}
        </Button>
      )}
      {isShut && isOffered('setPublicRelay') && <PublicRelaySwitch />}
      {!link && !practice && (
        <HandOuts
          invitation={hasCode ? inviteKey(room.code, shared, room.group?.name) : ''}
          isMain={needsFile}
        />
      )}
    </div>
  );
}

/** A group's people have their link already, and would rather see each other and the standings. */
function Scannable({ link, isFolded }: { link: string; isFolded: boolean }): JSX.Element {
  const code = <QrCode link={link} />;
  return isFolded ? <Drawer summary={t('lobby.scan')}>{code}</Drawer> : code;
}

function doorInWords(room: RoomView): string {
  const { servers } = snapshot.value;
  const door = servers ? room.door : 'none';
  const bar = servers && youHost(room) && barToBroker(servers);
  if (room.policy.locked) return t('lobby.locked');
  if (door === 'down' && bar && !room.relay) return t(`connection.bars.${bar}`);
  return door === 'open' && !youHost(room) ? t('lobby.youAreIn') : t(`lobby.door.${door}`);
}

function HandOuts({ invitation, isMain }: { invitation: string; isMain: boolean }): JSX.Element {
  return (
    <div class="hand-outs">
      {!isMain && <p class="muted">{t('invite.file.why')}</p>}
      <Button look={isMain ? 'go' : 'small'} onClick={() => saveGameFile(invitation)}>
        {t('invite.file.save')}
      </Button>
      {platform().webArchive && (
        <Button look="small" onClick={() => openSheet({ name: 'page-guide' })}>
          {t('invite.page.open')}
        </Button>
      )}
    </div>
  );
}
