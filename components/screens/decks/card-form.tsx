import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Card, Pile } from '../../../lib/decks/card.ts';
import type { CardDraft } from '../../../lib/store/drafts.ts';
import { type Phrase, t } from '../../../lib/text/language.ts';
import { Button } from '../../parts/button.tsx';
import { Fault, Form } from '../../parts/fields.tsx';
import { drafts, setDraft } from '../../state/drafts.ts';
import { CardFields, cardFrom, flawIn, focusTitle } from './card-fields.tsx';

const NO_CARD: CardDraft = { pile: 'red', title: '', note: '' };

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
  const sent = useSignal<CardDraft | undefined>(undefined);
  const draft = drafts.value.card ?? NO_CARD;
  const next = { ...NO_CARD, pile: draft.pile };
  const shown = draft === sent.value ? next : draft;

  async function submit(): Promise<void> {
    if (draft === sent.value) return;
    fault.value = obstacle ?? flawIn(draft);
    if (fault.value) return;
    sent.value = draft;
    focusTitle(document.activeElement?.closest('form'));
    const refusal = await add(draft.pile, cardFrom(draft));
    if (refusal) {
      fault.value = refusal;
      setDraft('card', { ...draft });
    } else if (drafts.value.card === draft) setDraft('card', next);
  }

  return (
    <Form onSubmit={submit}>
      <CardFields draft={shown} edit={(changes) => setDraft('card', { ...shown, ...changes })}>
        <Button look="go" obstacle={obstacle?.()}>
          {t('decks.add')}
        </Button>
      </CardFields>
      <Fault>{fault.value?.()}</Fault>
    </Form>
  );
}
