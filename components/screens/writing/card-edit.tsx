import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Drafts } from '../../../lib/store/drafts.ts';
import { type Phrase, t } from '../../../lib/text/language.ts';
import { Button } from '../../parts/button.tsx';
import { Fault, Form } from '../../parts/fields.tsx';
import { isOffered, obstacleTo, whyNot } from '../../state/allowed.ts';
import { snapshot } from '../../state/client.ts';
import { drafts, setDraft } from '../../state/drafts.ts';
import { askAndWait, isPending } from '../../state/requests.ts';
import { CardFields, cardFrom, flawIn } from '../decks/card-fields.tsx';

/** Nothing once the card has gone, or while it cannot be changed. */
export function editUnderWay(): Drafts['cardEdit'] {
  const edit = drafts.value.cardEdit;
  const isThere = snapshot.value.written.yours.some(
    ({ pile, card }) => pile === edit?.was.pile && card.title === edit.was.title,
  );
  return isThere && isOffered('editCard') ? edit : undefined;
}

/** It has a draft of its own, so that a new card which is half written waits behind it. */
export function CardEdit({ draft }: { draft: NonNullable<Drafts['cardEdit']> }): JSX.Element {
  const fault = useSignal<Phrase | undefined>(undefined);

  async function save(): Promise<void> {
    fault.value = flawIn(draft);
    if (fault.value || isPending('editCard')) return;
    const { was, pile } = draft;
    const refusal = await askAndWait({ type: 'editCard', was, pile, card: cardFrom(draft) });
    if (refusal) fault.value = whyNot(refusal);
    else setDraft('cardEdit', undefined);
  }

  return (
    <Form onSubmit={save}>
      <div class="idea-line">
        <strong>{t('writing.change')}</strong>
        <Button look="small" onClick={() => setDraft('cardEdit', undefined)}>
          {t('common.cancel')}
        </Button>
      </div>
      <CardFields draft={draft} edit={(changes) => setDraft('cardEdit', { ...draft, ...changes })}>
        <Button look="go" obstacle={obstacleTo('editCard')}>
          {t('common.save')}
        </Button>
      </CardFields>
      <Fault>{fault.value?.()}</Fault>
    </Form>
  );
}
