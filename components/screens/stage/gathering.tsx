import './gathering.css';
import type { JSX } from 'preact';
import { nameOf } from '../../../lib/client/names.ts';
import { lineUp, type RoomView } from '../../../lib/room/view.ts';
import { t, translator } from '../../../lib/text/language.ts';
import { Apple } from '../../parts/apple.tsx';
import { Avatar } from '../../parts/avatar.tsx';
import { classes } from '../../parts/classes.ts';
import { QrCode } from '../../parts/qr-code.tsx';
import { snapshot } from '../../state/client.ts';
import { avatarOf } from '../room/people.ts';
import { Fitted } from './fitted.tsx';
import { wayInto } from './way-in.ts';

const ONE_ROW = 9;

/** The lobby: how to get in is the whole screen. */
export function Gathering({ room }: { room: RoomView }): JSX.Element {
  const way = wayInto(room);
  const seated = lineUp(room);
  const host = nameOf(room, room.host);
  const { count } = snapshot.value.written;
  return (
    <div class="gathering">
      <h1>
        <Apple />
        {t('common.appName')}
      </h1>
      <div class="directions">
        {way ? (
          <>
            <Fitted content={way.address}>
              {way.address
                ? translator.value.parts('stage.goTo', { address: <strong dir="ltr">{way.address}</strong> })
                : t('stage.openIt')}
            </Fitted>
            <output aria-label={t('lobby.roomCode')}>
              <Fitted content={way.code}>
                <bdi dir="ltr">{way.code}</bdi>
              </Fitted>
            </output>
          </>
        ) : (
          <strong class="shut">{shutInWords(room)}</strong>
        )}
        <Fitted content={host}>{t('lobby.hostStarts', { host })}</Fitted>
        {count > 0 && <Fitted content={String(count)}>{t('stage.written', { count })}</Fitted>}
      </div>
      {way?.link && <QrCode link={way.link} />}
      <ul class={classes('arrivals', seated.length > ONE_ROW && 'crowded')} aria-label={t('lobby.players')}>
        {seated.map(({ id }) => (
          <li key={id}>
            <Avatar {...avatarOf(room, id)} />
            <bdi>{nameOf(room, id)}</bdi>
          </li>
        ))}
      </ul>
    </div>
  );
}

function shutInWords({ door, policy }: RoomView): string {
  if (policy.locked) return t('stage.locked');
  return door === 'none' ? t('stage.noCode') : t('lobby.hiddenCode');
}
