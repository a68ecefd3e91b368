import '../../parts/avatar.css';
import type { Signal } from '@preact/signals';
import { Tv } from 'lucide';
import type { JSX } from 'preact';
import { FACES } from '../../../lib/decks/symbols.ts';
import { t } from '../../../lib/text/language.ts';
import { Button } from '../../parts/button.tsx';
import { Field } from '../../parts/fields.tsx';
import { Glyph } from '../../parts/picture.tsx';
import { invitation } from '../../state/invitation.ts';
import { platform } from '../../state/platform.ts';
import { settings } from '../../state/settings.ts';
import { openSheet } from '../../state/sheet.ts';
import { faults, typedName, typeIn } from './entering.ts';

// What somebody says about themselves on the way in.

export function NameField(): JSX.Element {
  return (
    <Field
      label={t('home.yourName')}
      value={typedName()}
      onInput={(typed) => typeIn('name', typed)}
      fault={faults.value.name?.()}
    >
      <button
        type="button"
        class="avatar"
        aria-label={t('home.pickFace')}
        title={t('home.pickFace')}
        onClick={() => openSheet({ name: 'profile' })}
      >
        <Glyph of={FACES[settings.value.avatar ?? -1] ?? '🙂'} />
      </button>
    </Field>
  );
}

export function WatchOnly({ watching }: { watching: Signal<boolean> }): JSX.Element {
  return (
    <label class="tick muted">
      <input
        type="checkbox"
        checked={watching.value}
        onChange={(event) => {
          watching.value = event.currentTarget.checked;
        }}
      />
      {t('home.watchOnly')}
    </label>
  );
}

/** For a television's browser. The invitation, if there is one, goes along. */
export function AsBigScreen(): JSX.Element | null {
  const go = (): void => location.assign(`?page=table#${invitation.value?.key ?? ''}`);
  return platform().surface === 'page' && !platform().gameFile ? (
    <Button look="small quiet" icon={Tv} onClick={go}>
      {t('stage.open')}
    </Button>
  ) : null;
}
