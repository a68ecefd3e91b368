import { X } from 'lucide';
import type { JSX } from 'preact';
import { isUnderWay } from '../../../lib/client/snapshot.ts';
import { barToBroker } from '../../../lib/link/servers.ts';
import { noteLastRoom } from '../../../lib/store/last-room.ts';
import { markSetAsideTold } from '../../../lib/store/records.ts';
import { endingWords } from '../../../lib/text/cases.ts';
import { t } from '../../../lib/text/language.ts';
import { Button, IconButton } from '../../parts/button.tsx';
import { Notice } from '../../parts/notice.tsx';
import { snapshot } from '../../state/client.ts';
import { openSheet } from '../../state/sheet.ts';
import { PairingNotice } from '../room/pairing-notice.tsx';
import { join, joinByPublicRelay, serversTried } from './entering.ts';
import { focusTop } from './focus.ts';
import { RelayOffer } from './relay-offer.tsx';
import type { Stored } from './stored.ts';

/** Why the last room ended, and anything else that happened while no view was open. */
export function HomeNotices({ stored }: { stored: Stored }): JSX.Element {
  const { ending, setAside } = stored;
  return (
    <>
      {ending && <Ending why={ending.why} />}
      {setAside && (
        <Notice words={t(`home.setAside.${setAside.why}`)}>
          <Button look="small" onClick={() => markSetAsideTold().then(focusTop)}>
            {t('common.dismiss')}
          </Button>
        </Notice>
      )}
      {isUnderWay(snapshot.value.pairing) && <PairingNotice />}
    </>
  );
}

export function Ending({ why }: { why: string }): JSX.Element | null {
  const bar = why === 'broker-down' ? barToBroker(serversTried()) : undefined;
  const words = bar ? t(`connection.bars.${bar}`) : endingWords(why);
  if (!words) return null;
  const isShutOut = why === 'broker-down' || why === 'blocked';
  return (
    <>
      <Notice words={words}>
        <IconButton
          icon={X}
          label={t('common.dismiss')}
          onClick={() => noteLastRoom({ told: true }).then(focusTop)}
        />
        <div class="row remedies">
          {isShutOut && (
            <Button look="small" onClick={() => openSheet({ name: 'check' })}>
              {t('home.checkConnection')}
            </Button>
          )}
          {(why === 'seats-full' || why === 'too-few-cards') && (
            <Button look="small" onClick={() => join(true)}>
              {t('home.watchInstead')}
            </Button>
          )}
        </div>
      </Notice>
      {isShutOut && !serversTried().relay && <RelayOffer tryIt={joinByPublicRelay} />}
    </>
  );
}
