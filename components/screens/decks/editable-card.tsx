import { ArrowLeftRight, Trash2 } from 'lucide';
import type { JSX } from 'preact';
import type { Card as DeckCard, Pile } from '../../../lib/decks/card.ts';
import type { DeckBox } from '../../../lib/store/editor-drafts.ts';
import { t } from '../../../lib/text/language.ts';
import { IconButton } from '../../parts/button.tsx';
import { Card } from '../../parts/card.tsx';
import { choosePicture, deleteCard, moveCard } from './changes.ts';
import { faultWords, tellIfFailed } from './faults.ts';
import { PictureButton } from './picture-button.tsx';
import { beforeTyping, stopTyping, type, typedIn } from './typing.ts';

export function EditableCard({
  deckId,
  pile,
  card,
}: {
  deckId: string;
  pile: Pile;
  card: DeckCard;
}): JSX.Element {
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
        icon={ArrowLeftRight}
        label={t(`editor.moveCard.${pile}`, { verbatim })}
        onClick={() => moveCard(deckId, pile, card).then(tellIfFailed)}
      />
      <IconButton
        icon={Trash2}
        label={t('editor.deleteCard', { verbatim })}
        onClick={() => deleteCard(deckId, pile, card).then(tellIfFailed)}
      />
    </Card>
  );
}
