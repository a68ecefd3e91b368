import { useSignal } from '@preact/signals';
import { Check, Undo2, X } from 'lucide';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { LIMITS } from '../../../lib/core/limits.ts';
import { plainText } from '../../../lib/core/plain-text.ts';
import { clashIn, follows, type Rules } from '../../../lib/game/rules.ts';
import type { Mix } from '../../../lib/store/settings.ts';
import { clashWords } from '../../../lib/text/cases.ts';
import { type Phrase, phrase, t } from '../../../lib/text/language.ts';
import { Button, IconButton } from '../../parts/button.tsx';
import { Field, Form } from '../../parts/fields.tsx';
import { Icon } from '../../parts/icon.tsx';
import { obstructedBy } from '../../parts/obstacle.ts';
import { singleClick } from '../../parts/single-click.ts';
import { toast } from '../../state/messages.ts';
import { changeSettings, settings } from '../../state/settings.ts';
import { nameFault } from '../shared/name-fault.ts';
import { obstacleToReplacing, replaceRules } from './meeting.ts';

function savedAs(name: string): Mix | undefined {
  return settings.value.houseRules.find((mix) => mix.name === name);
}

/** A forgotten mix keeps its row while the sheet is open, as the way to undo that. So nothing moves, either. */
export function SavedMixes({ rules }: { rules: Rules }): JSX.Element | null {
  const seen = useRef(new Map<string, Mix>()).current;
  for (const mix of settings.value.houseRules) seen.set(mix.name, mix);
  const rows = [...seen.values()];
  if (rows.length === 0) return null;
  const bringBack = (mix: Mix): void =>
    void changeSettings({ houseRules: rows.filter((row) => row === mix || savedAs(row.name)) });
  return (
    <>
      <h3>{t('rules.saved')}</h3>
      {rows.map((mix) => (
        <MixRow
          key={mix.name}
          mix={mix}
          isInForce={follows(rules, mix.rules)}
          bringBack={() => bringBack(mix)}
        />
      ))}
    </>
  );
}

interface RowProps {
  mix: Mix;
  isInForce: boolean;
  bringBack(): void;
}

function MixRow({ mix: { name, rules }, isInForce, bringBack }: RowProps): JSX.Element {
  const isSaved = savedAs(name) !== undefined;
  const forget = (): void =>
    void changeSettings({ houseRules: settings.value.houseRules.filter((mix) => mix.name !== name) });
  return (
    <div class="row">
      {isSaved ? (
        <button
          type="button"
          class="button grow mix"
          aria-pressed={isInForce}
          {...obstructedBy(obstacleToReplacing(rules))}
          onClick={singleClick(() => replaceRules(rules))}
        >
          {isInForce && <Icon of={Check} size={18} />}
          <span>{name}</span>
        </button>
      ) : (
        // The same element, so that it keeps the focus.
        <button type="button" class="button dashed grow" onClick={bringBack}>
          <Icon of={Undo2} size={18} />
          <span>{t('rules.bringBack', { name })}</span>
        </button>
      )}
      <IconButton
        icon={X}
        label={t('rules.forget', { name })}
        obstacle={isSaved ? undefined : t('rules.forgotten', { name })}
        onClick={forget}
      />
    </div>
  );
}

/** A name that stands for other rules is given to these only at a second press. */
export function SaveMix({ rules }: { rules: Rules }): JSX.Element {
  const typed = useSignal('');
  const fault = useSignal<Phrase | undefined>(undefined);
  const asked = useSignal(false);
  const name = plainText(typed.value);

  async function save(): Promise<void> {
    const clash = clashIn(rules);
    if (clash) fault.value = () => t('rules.mixClashes', { why: clashWords(clash) });
    else fault.value = nameFault(name, LIMITS.deckName, phrase('rules.mixNameMissing'));
    if (fault.value) return;
    const old = savedAs(name);
    asked.value = !asked.value && old !== undefined && !follows(rules, old.rules);
    if (asked.value) return;
    const { houseRules } = settings.value;
    const mixes = houseRules.map((mix) => (mix === old ? { name, rules } : mix));
    if (await changeSettings({ houseRules: old ? mixes : [...mixes, { name, rules }] }))
      toast(phrase('rules.mixSaved', { name }));
  }

  return (
    <Form onSubmit={save}>
      <Field
        label={t('rules.mixName')}
        value={typed.value}
        fault={asked.value ? t('rules.mixNameUsed', { name }) : fault.value?.()}
        onInput={(value) => {
          typed.value = value;
          asked.value = false;
        }}
      >
        <Button onClick={singleClick(save)}>{asked.value ? t('rules.replaceMix') : t('common.save')}</Button>
      </Field>
    </Form>
  );
}
