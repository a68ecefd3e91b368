import type { JSX } from 'preact';
import { PUBLIC_RELAY, PUBLIC_RELAY_NAME } from '../../../lib/link/servers.ts';
import { roomIn } from '../../../lib/room/invite.ts';
import { phrase, t } from '../../../lib/text/language.ts';
import { Button } from '../../parts/button.tsx';
import { platform } from '../../state/platform.ts';
import { defaults } from '../../state/settings.ts';
import { CopyButton } from '../shared/copy-button.tsx';

/** For a guest who cannot reach the host. Both ends have to ask for the public relay. Without `tryIt`, this one has. */
export function RelayOffer({ tryIt }: { tryIt?(): void }): JSX.Element {
  const isInUse = !tryIt;
  const relay = PUBLIC_RELAY_NAME;
  return (
    <div class="panel stack">
      {ownRelayHint()}
      <p>{isInUse ? t('relay.offer.waiting') : t('relay.offer.words')}</p>
      <CopyButton
        label={phrase('relay.offer.copy')}
        words={phrase('relay.offer.line')}
        look={isInUse ? 'go' : ''}
      />
      {tryIt && (
        <Button look="go" onClick={tryIt}>
          {t('relay.offer.try')}
        </Button>
      )}
      <p class="muted">{t('relay.sees', { relay })}</p>
    </div>
  );
}

/** A team's page has a relay, but only for rooms whose host uses it too. */
export function ownRelayHint(): JSX.Element | null {
  const { servers, pageUrl } = defaults.value;
  const isTeamPage = platform().surface === 'page' && !platform().gameFile && servers.relay;
  return isTeamPage ? <p>{t('relay.offer.ownPage', { address: pageUrl })}</p> : null;
}

/** An invite that names the public relay says so before Join is pressed, and needs no question then. */
export function PublicRelayNote({ invite }: { invite: string | undefined }): JSX.Element | null {
  if (roomIn(invite)?.servers?.relay !== PUBLIC_RELAY) return null;
  return <p class="muted">{t('relay.inInvite', { relay: PUBLIC_RELAY_NAME })}</p>;
}
