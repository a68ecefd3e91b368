import './picture-picker.css';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { englishFor } from '../../../lib/client/card-words.ts';
import { type Card, type Pile, PLAIN } from '../../../lib/decks/card.ts';
import { drawnOn, likeliest, searched } from '../../../lib/decks/picture-search.ts';
import { t } from '../../../lib/text/language.ts';
import { Dialog } from '../../parts/dialog.tsx';
import { Field } from '../../parts/fields.tsx';
import { Picture } from '../../parts/picture.tsx';
import { toastWords } from '../../state/messages.ts';
import { pictureIndex, pictureOf } from '../../state/pictures.ts';
import { PictureGrid } from './picture-grid.tsx';
import { pictureName } from './picture-name.ts';

/** The card whose picture is being chosen. `choose` is given nothing for the suggested one. */
export interface Picking {
  pile: Pile;
  card: Omit<Card, 'note'>;
  choose(picture: string | undefined): void;
}

/** One press chooses, and closes it. */
export function PicturePicker({ pile, card, choose, close }: Picking & { close(): void }): JSX.Element {
  const { title, picture } = card;
  const search = useSignal('');
  const sought = search.value.trim();
  const index = pictureIndex.value;
  const [shown, suggested] = [pictureOf(pile, card), pictureOf(pile, { title })];
  const chosen = shown === picture ? picture : undefined;
  const drawings = useMemo(() => {
    if (!index) return [];
    if (sought)
      return [...new Set([...searched(index, pile, sought), ...drawnOn(index, englishFor(sought))])];
    return likeliest(index, pile, title).sort((a, b) => Number(b === chosen) - Number(a === chosen));
  }, [index, pile, title, sought, chosen]);

  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // On a phone the keyboard would cover the pictures.
    if (matchMedia('(pointer: fine)').matches) body.current?.querySelector('input')?.focus();
  }, []);

  function finish(choice: string | undefined): void {
    close();
    choose(choice);
  }

  return (
    <Dialog
      title={title ? t('decks.picture.for', { title }) : t('decks.picture.choose')}
      onClose={close}
      message={toastWords.value}
    >
      <div ref={body} class={`picker stack ${pile}`}>
        <div class="picker-ways">
          {suggested && (
            <button
              type="button"
              title={pictureName(suggested)}
              aria-pressed={shown !== null && !chosen}
              onClick={() => finish(undefined)}
            >
              <Picture of={suggested} />
              {t('decks.picture.suggested')}
            </button>
          )}
          <button type="button" aria-pressed={shown === null} onClick={() => finish(PLAIN)}>
            <Picture of={null} />
            {t('decks.picture.none')}
          </button>
        </div>
        <Field
          label={t('decks.picture.search')}
          value={search.value}
          onInput={(value) => {
            search.value = value;
          }}
        />
        <p role="status" class={drawings.length > 0 ? 'unseen' : 'muted'}>
          {sought &&
            (drawings.length > 0
              ? t('decks.picture.found', { count: drawings.length })
              : t('decks.picture.noMatch'))}
        </p>
        {drawings.length > 0 && (
          <PictureGrid key={sought} drawings={drawings} chosen={chosen} choose={finish} />
        )}
      </div>
    </Dialog>
  );
}
