import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Pairing } from '../../../lib/client/snapshot.ts';
import { memberIn, youHost } from '../../../lib/room/view.ts';
import { phrase, t } from '../../../lib/text/language.ts';
import { Button } from '../../parts/button.tsx';
import { CodeBox, Fault, Field, Form } from '../../parts/fields.tsx';
import { send, snapshot } from '../../state/client.ts';
import { drafts, setDraft } from '../../state/drafts.ts';
import { closeSheet } from '../../state/sheet.ts';
import { checkedProfile, faults, start, typedName, typeIn } from '../home/entering.ts';
import { CopyButton } from '../shared/copy-button.tsx';
import { Sheet } from '../shared/sheet.tsx';

function askAnew(): void {
  setDraft('pairing', undefined);
  send({ type: 'askToPair' });
}

export function PairingSheet(): JSX.Element {
  const { view, connection, pairing } = snapshot.value;
  const isHost = connection?.is === 'connected' && view !== null && youHost(view.room);
  const isBack = connection?.is === 'connected' && !isHost;
  useEffect(() => {
    if (isHost && (!pairing || pairing.stage === 'done')) askAnew();
    if (isBack) closeSheet();
  }, [isHost, isBack]);
  // What was pasted is kept until it has been used, and a code works only once.
  const isSpent = pairing?.stage === (pairing?.side === 'host' ? 'done' : 'waiting');
  useEffect(() => void (isSpent && setDraft('pairing', undefined)), [isSpent]);

  const stop = (): void => {
    send({ type: 'stopPairing' });
    closeSheet();
  };
  return (
    <Sheet title={t('connection.pairing.title')}>
      {pairing?.stage === 'preparing' && <p role="status">{t('connection.pairing.preparing')}</p>}
      {isHost ? pairing && <AsHost {...pairing} /> : <AsGuest pairing={pairing} />}
      {pairing && (
        <Button look="quiet" onClick={stop}>
          {pairing.stage === 'done' ? t('connection.pairing.finish') : t('connection.pairing.stop')}
        </Button>
      )}
    </Sheet>
  );
}

function AsHost({ stage, code, fault }: Pairing): JSX.Element | null {
  const reply = drafts.value.pairing ?? '';
  if (stage === 'preparing') return null;
  if (stage === 'done' || stage === 'failed') {
    return (
      <>
        {fault ? (
          <Fault>{t(`connection.pairingFaults.${fault}`)}</Fault>
        ) : (
          <p role="status">{t('connection.pairing.done')}</p>
        )}
        <Button look="go" onClick={askAnew}>
          {fault ? t('connection.pairing.again') : t('connection.pairing.another')}
        </Button>
      </>
    );
  }
  return (
    <>
      <ToCopy
        label={t('connection.pairing.sendQuestion')}
        message={t('connection.pairing.question', { code })}
      />
      <Form onSubmit={() => send({ type: 'acceptReply', text: reply })}>
        <Field
          label={t('connection.pairing.pasteReply')}
          rows={2}
          value={reply}
          fault={fault ? t(`connection.pairingFaults.${fault}`) : undefined}
          onInput={(value) => setDraft('pairing', value)}
        />
        <Button look="main" disabled={stage === 'connecting'}>
          {stage === 'connecting' ? t('connection.pairing.connecting') : t('connection.pairing.connect')}
        </Button>
      </Form>
    </>
  );
}

function AsGuest({ pairing }: { pairing: Pairing | null }): JSX.Element | null {
  const room = snapshot.value.view?.room;
  const question = drafts.value.pairing ?? '';
  if (pairing?.stage === 'preparing') return null;
  if (pairing?.stage === 'waiting') {
    return (
      <>
        <ToCopy
          label={t('connection.pairing.sendReply')}
          message={t('connection.pairing.reply', { code: pairing.code })}
        />
        <p class="muted">{t('connection.pairing.ifHostLost')}</p>
      </>
    );
  }

  function reply(): void {
    const profile = room ? memberIn(room, room.you) : checkedProfile();
    if (profile) send({ type: 'replyToPair', profile, text: question });
  }

  return (
    <>
      <p>{t('connection.pairing.intro')}</p>
      {!room && (
        <Field
          label={t('connection.pairing.name')}
          value={typedName()}
          fault={faults.value.name?.()}
          onInput={(value) => typeIn('name', value)}
        />
      )}
      <Form onSubmit={reply}>
        <Field
          label={t('connection.pairing.asGuest')}
          rows={2}
          value={question}
          fault={pairing?.fault ? t(`connection.pairingFaults.${pairing.fault}`) : undefined}
          onInput={(value) => setDraft('pairing', value)}
        />
        <Button look="go">{t('connection.pairing.answer')}</Button>
      </Form>
      {!room && <Button onClick={() => start('offline')}>{t('connection.pairing.asHost')}</Button>}
    </>
  );
}

function ToCopy({ label, message }: { label: string; message: string }): JSX.Element {
  return (
    <>
      <CodeBox label={label} code={message} />
      <CopyButton label={phrase('connection.pairing.copy')} look="go" words={() => message} />
    </>
  );
}
