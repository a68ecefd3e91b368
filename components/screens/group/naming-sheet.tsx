import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { LIMITS } from '../../../lib/core/limits.ts';
import { plainText } from '../../../lib/core/plain-text.ts';
import { type Phrase, phrase, t } from '../../../lib/text/language.ts';
import { Button } from '../../parts/button.tsx';
import { Field, Form } from '../../parts/fields.tsx';
import { ifAllowed, obstacleTo } from '../../state/allowed.ts';
import { snapshot } from '../../state/client.ts';
import { ask } from '../../state/requests.ts';
import { closeSheet } from '../../state/sheet.ts';
import { nameFault } from '../shared/name-fault.ts';
import { Sheet } from '../shared/sheet.tsx';

export function NamingSheet(): JSX.Element {
  const group = snapshot.value.view?.room.group;
  const typed = useSignal(group?.name ?? '');
  const fault = useSignal<Phrase | undefined>(undefined);

  function save(): void {
    const name = plainText(typed.value);
    fault.value = nameFault(name, LIMITS.deckName, phrase('group.nameMissing'));
    if (fault.value) return;
    ask({ type: 'nameRoom', name });
    closeSheet();
  }

  return (
    <Sheet title={t(group ? 'group.rename' : 'group.nameIt')}>
      <p>{t('group.whatItDoes')}</p>
      <Form onSubmit={() => ifAllowed('nameRoom', save)}>
        <Field
          label={t('group.nameField')}
          placeholder={t('group.nameExample')}
          value={typed.value}
          fault={fault.value?.()}
          onInput={(text) => {
            typed.value = text;
            fault.value = undefined;
          }}
        >
          <Button look="go" obstacle={obstacleTo('nameRoom')}>
            {t('common.save')}
          </Button>
        </Field>
      </Form>
      <p class="muted">{t('group.whereKept')}</p>
    </Sheet>
  );
}
