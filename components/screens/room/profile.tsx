import './profile.css';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { plainText } from '../../../lib/core/plain-text.ts';
import { FACES } from '../../../lib/decks/symbols.ts';
import { memberIn } from '../../../lib/room/view.ts';
import type { Phrase } from '../../../lib/text/language.ts';
import { t } from '../../../lib/text/language.ts';
import { Button } from '../../parts/button.tsx';
import { Field, Form } from '../../parts/fields.tsx';
import { obstructedBy } from '../../parts/obstacle.ts';
import { Glyph } from '../../parts/picture.tsx';
import { ifAllowed, obstacleTo } from '../../state/allowed.ts';
import { snapshot } from '../../state/client.ts';
import { ask } from '../../state/requests.ts';
import { changeSettings, settings } from '../../state/settings.ts';
import { closeSheet } from '../../state/sheet.ts';
import { faultInName } from '../home/entering.ts';
import { Sheet } from '../shared/sheet.tsx';

export function ProfileSheet(): JSX.Element {
  const room = snapshot.value.view?.room;
  const me = room && memberIn(room, room.you);
  const name = useSignal(me?.name ?? '');
  const fault = useSignal<Phrase | undefined>(undefined);
  const obstacle = me ? obstacleTo('profile') : undefined;

  function pickFace(avatar: number): void {
    void changeSettings({ avatar });
    if (me) ask({ type: 'profile', name: me.name, avatar });
    else closeSheet();
  }

  function rename(avatar: number): void {
    fault.value = faultInName(name.value);
    if (fault.value) return;
    void changeSettings({ name: plainText(name.value) });
    ask({ type: 'profile', name: plainText(name.value), avatar });
    closeSheet();
  }

  return (
    <Sheet title={t('menu.profile')}>
      <fieldset class="faces">
        <legend>{t('home.pickFace')}</legend>
        {FACES.map((face, index) => (
          <button
            key={face}
            type="button"
            class="avatar"
            aria-label={t(`menu.faceNames.${face}`)}
            aria-pressed={index === (me ?? settings.value).avatar}
            {...obstructedBy(obstacle)}
            onClick={() => (me ? ifAllowed('profile', () => pickFace(index)) : pickFace(index))}
          >
            <Glyph of={face} />
          </button>
        ))}
      </fieldset>
      {me && (
        <Form onSubmit={() => ifAllowed('profile', () => rename(me.avatar))}>
          <Field
            label={t('home.yourName')}
            value={name.value}
            fault={fault.value?.()}
            onInput={(typed) => {
              name.value = typed;
            }}
          >
            <Button look="go" obstacle={obstacle}>
              {t('common.save')}
            </Button>
          </Field>
        </Form>
      )}
    </Sheet>
  );
}
