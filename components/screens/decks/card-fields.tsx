import './decks.css';
import type { ComponentChildren, JSX } from 'preact';
import { plainText } from '../../../lib/core/plain-text.ts';
import { textFault } from '../../../lib/decks/boxes.ts';
import { type Card, PILES, withPicture } from '../../../lib/decks/card.ts';
import type { CardDraft } from '../../../lib/store/drafts.ts';
import { type Phrase, t } from '../../../lib/text/language.ts';
import { Field } from '../../parts/fields.tsx';
import { faultWords } from './faults.ts';
import { PictureButton } from './picture-button.tsx';

interface Props {
  draft: CardDraft;
  edit(changes: Partial<CardDraft>): void;
  /** The form's button. */
  children: ComponentChildren;
}

export function CardFields({ draft: { pile, title, note, picture }, edit, children }: Props): JSX.Element {
  return (
    <>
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
        {children}
      </Field>
    </>
  );
}

export function flawIn({ title, note }: CardDraft): Phrase | undefined {
  const flaw = textFault('title', title) ?? textFault('note', note);
  return flaw && faultWords(flaw);
}

export function cardFrom({ title, note, picture }: CardDraft): Card {
  return withPicture({ title: plainText(title), note: plainText(note) }, picture);
}

/** Puts the caret into the title of the card form in `place`. */
export function focusTitle(place: Element | null | undefined): void {
  place?.querySelector<HTMLElement>('.pictured-title .input')?.focus();
}
