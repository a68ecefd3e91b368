import './decks.css';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { LIMITS } from '../../lib/core/limits.ts';
import { longerThan, plainText } from '../../lib/core/plain-text.ts';
import { type Card, PILES, type Pile } from '../../lib/decks/card.ts';
import { tooLong } from '../../lib/text/common.ts';
import * as decks from '../../lib/text/decks.ts';
import { Button } from '../parts/button.tsx';
import { Fault, Field, Form } from '../parts/fields.tsx';
import { draft, setDraft } from '../state.ts';

/** The card as it would be kept, or what is wrong with it. */
export function checkedCard(typed: Card): Card | string {
  const [title, note] = [plainText(typed.title), plainText(typed.note)];
  if (!title) return decks.titleMissing;
  if (longerThan(title, LIMITS.title)) return tooLong('title', LIMITS.title);
  return longerThan(note, LIMITS.note) ? tooLong('note', LIMITS.note) : { title, note };
}

/** `add` returns why it would not take the card, if it would not. */
export function CardForm({
  add,
}: {
  add(pile: Pile, card: Card): Promise<string | undefined> | string | undefined;
}): JSX.Element {
  const fault = useSignal<string | undefined>(undefined);
  const pile = draft('card-pile') === 'green' ? 'green' : 'red';
  const [title = '', note = ''] = [draft('card-title'), draft('card-note')];

  async function submit(): Promise<void> {
    const card = checkedCard({ title, note });
    fault.value = typeof card === 'string' ? card : await add(pile, card);
    if (fault.value) return;
    for (const field of ['card-title', 'card-note']) setDraft(field, undefined);
    document.activeElement?.closest('form')?.querySelector<HTMLElement>('.input')?.focus();
  }

  return (
    <Form onSubmit={submit}>
      <fieldset class="row" aria-label={decks.pile}>
        {PILES.map((option) => (
          <label key={option} class={`pile-choice ${option}`}>
            <input
              type="radio"
              name="pile"
              checked={pile === option}
              onChange={() => setDraft('card-pile', option)}
            />
            {decks.piles[option]}
          </label>
        ))}
      </fieldset>
      <Field label={decks.title} value={title} onInput={(value) => setDraft('card-title', value)} />
      <Field label={decks.note[pile]} value={note} onInput={(value) => setDraft('card-note', value)}>
        <Button look="go">{decks.add}</Button>
      </Field>
      <Fault>{fault.value}</Fault>
    </Form>
  );
}
