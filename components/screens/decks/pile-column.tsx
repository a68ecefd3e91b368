import { useSignal } from '@preact/signals';
import { Trash2 } from 'lucide';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { plainText } from '../../../lib/core/plain-text.ts';
import type { Card as DeckCard, Pile } from '../../../lib/decks/card.ts';
import type { DeckBox } from '../../../lib/store/editor-drafts.ts';
import { figure, t } from '../../../lib/text/language.ts';
import { Button, IconButton } from '../../parts/button.tsx';
import { Card } from '../../parts/card.tsx';
import { CardList } from '../../parts/card-list.tsx';
import { choosePicture, deleteCard } from './changes.ts';
import { faultWords, tellIfFailed } from './faults.ts';
import { PictureButton } from './picture-button.tsx';
import { beforeTyping, stopTyping, type, typedIn } from './typing.ts';

const PAGE = 60;

interface Props {
  deckId: string;
  pile: Pile;
  cards: DeckCard[];
  search: string;
}

export function PileColumn({ deckId, pile, cards, search }: Props): JSX.Element {
  const shown = useSignal(PAGE);
  const sought = plainText(search).toLowerCase();
  // Typing leaves the rows as they are, so a card keeps the focus when its title changes or stops matching.
  const rows = useMemo(() => matching(cards, sought), [cards.length, sought]);
  return (
    <section class="stack">
      <h2>
        {t(`editor.piles.${pile}`)} <span class="muted">{figure(cards.length)}</span>
      </h2>
      {rows.length === 0 && <p class="muted">{sought ? t('editor.noMatch') : t('editor.noCards')}</p>}
      <CardList label={t(`editor.piles.${pile}`)}>
        {rows.slice(0, shown.value).map(({ key, place }) => {
          const card = cards[place];
          return card && <EditableCard key={key} deckId={deckId} pile={pile} card={card} />;
        })}
      </CardList>
      {rows.length > shown.value && (
        <Button
          onClick={() => {
            shown.value += 5 * PAGE;
          }}
        >
          {t('editor.showMore', { left: rows.length - shown.value })}
        </Button>
      )}
    </section>
  );
}

/** Newest first, so that a card just added is in sight. */
function matching(cards: DeckCard[], sought: string): { key: string; place: number }[] {
  return cards
    .flatMap(({ title, note }, place) =>
      !sought || `${title} ${note}`.toLowerCase().includes(sought) ? { key: title, place } : [],
    )
    .reverse();
}

function EditableCard({ deckId, pile, card }: { deckId: string; pile: Pile; card: DeckCard }): JSX.Element {
  const at = (part: 'title' | 'note'): DeckBox => ({ deckId, box: { part, pile, title: card.title } });
  const [title, note] = [typedIn(at('title')), typedIn(at('note'))];
  const fault = title?.fault ?? note?.fault;
  // A screen reader would read out a label that changed at every keystroke.
  const verbatim = beforeTyping(at('title')) ?? card.title;
  return (
    <Card
      shape="editable"
      pile={pile}
      face={{ title: title?.text ?? card.title, note: note?.text ?? card.note }}
      labels={{ title: t('editor.titleOf', { verbatim }), note: t('editor.noteOf', { verbatim }) }}
      fault={fault && faultWords(fault)()}
      onInput={(changes) => {
        if (changes.title !== undefined) void type(at('title'), changes.title);
        if (changes.note !== undefined) void type(at('note'), changes.note);
      }}
      onCommit={stopTyping}
    >
      <PictureButton
        label={t('editor.pictureOf', { verbatim })}
        pile={pile}
        card={card}
        choose={(picture) => choosePicture(deckId, pile, card, picture).then(tellIfFailed)}
      />
      <IconButton
        icon={Trash2}
        label={t('editor.deleteCard', { verbatim })}
        onClick={() => deleteCard(deckId, pile, card).then(tellIfFailed)}
      />
    </Card>
  );
}
