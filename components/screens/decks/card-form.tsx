import type { Drafts } from '../../../lib/store/drafts.ts';
import './decks.css';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { plainText } from '../../../lib/core/plain-text.ts';
import { textFault } from '../../../lib/decks/boxes.ts';
import { type Card, PILES, type Pile, withPicture } from '../../../lib/decks/card.ts';
import type { Phrase } from '../../../lib/text/language.ts';
import { t } from '../../../lib/text/language.ts';
import { Button } from '../../parts/button.tsx';
import { Fault, Field, Form } from '../../parts/fields.tsx';
import { drafts, setDraft } from '../../state/drafts.ts';
import { faultWords } from './faults.ts';
import { PictureButton } from './picture-button.tsx';

const NO_CARD: NonNullable<Drafts['card']> = { pile: 'red', title: '', note: '' };

/** `add` returns why it would not take the card, if it would not. */
export function CardForm({
  add,
  obstacle,
}: {
  add(pile: Pile, card: Card): Promise<Phrase | undefined>;
  obstacle?: Phrase;
}): JSX.Element {
  const fault = useSignal<Phrase | undefined>(undefined);
  // The form is empty at once for the next card, but the draft stays until this one has been taken.
  const sent = useSignal<Drafts['card']>(undefined);
  const draft = drafts.value.card ?? NO_CARD;
  const { pile, title, note, picture } = draft === sent.value ? { ...NO_CARD, pile: draft.pile } : draft;
  const edit = (changes: Partial<Drafts['card']>): void =>
    setDraft('card', { pile, title, note, picture, ...changes });

  async function submit(): Promise<void> {
    if (draft === sent.value) return;
    const flaw = textFault('title', title) ?? textFault('note', note);
    fault.value = obstacle ?? (flaw && faultWords(flaw));
    if (fault.value) return;
    sent.value = draft;
    document.activeElement?.closest('form')?.querySelector<HTMLElement>('.input')?.focus();
    const refusal = await add(pile, withPicture({ title: plainText(title), note: plainText(note) }, picture));
    if (refusal) {
      fault.value = refusal;
      setDraft('card', { ...draft });
    } else if (drafts.value.card === draft) setDraft('card', { ...NO_CARD, pile });
  }

  return (
    <Form onSubmit={submit}>
      <fieldset class="row" aria-label={t('decks.pile')}>
        {PILES.map((option) => (
          <label key={option} class={`pile-choice ${option}`}>
            <input
              type="radio"
              name="pile"
              checked={pile === option}
              onChange={() => edit({ pile: option })}
            />
            {t(`decks.piles.${option}`)}
          </label>
        ))}
      </fieldset>
      {/* The picture comes first, so that Tab still goes from the title to the note. */}
      <div class={`pictured-title ${pile}`}>
        <PictureButton
          label={t('decks.picture.choose')}
          pile={pile}
          card={{ title: plainText(title), picture }}
          choose={(picture) => edit({ picture })}
        />
        <Field label={t('decks.title')} value={title} onInput={(title) => edit({ title })} />
      </div>
      <Field label={t(`decks.note.${pile}`)} value={note} onInput={(note) => edit({ note })}>
        <Button look="go" obstacle={obstacle?.()}>
          {t('decks.add')}
        </Button>
      </Field>
      <Fault>{fault.value?.()}</Fault>
    </Form>
  );
}
