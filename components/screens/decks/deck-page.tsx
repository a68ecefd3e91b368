import { Download, Trash2 } from 'lucide';
import type { JSX } from 'preact';
import { cardCount } from '../../../lib/decks/card.ts';
import { deckToCsv, deckToJson } from '../../../lib/decks/export.ts';
import type { OwnDeck } from '../../../lib/store/own-decks.ts';
import { phrase, t } from '../../../lib/text/language.ts';
import { Button, IconButton } from '../../parts/button.tsx';
import { download } from '../../parts/download.ts';
import { Field } from '../../parts/fields.tsx';
import { toast } from '../../state/messages.ts';
import { inTurn, ownDeck } from '../../state/own-decks.ts';
import { CardForm } from './card-form.tsx';
import { addCard, deleteDeck } from './changes.ts';
import { EditableCard } from './editable-card.tsx';
import { faultWords, tellIfFailed } from './faults.ts';
import { SearchedPiles } from './searched-piles.tsx';
import { stopTyping, type, typedIn } from './typing.ts';

const WRITERS = { json: deckToJson, csv: deckToCsv };

/** One deck. Each change is stored as it is made. */
export function DeckPage({ id, deck }: OwnDeck): JSX.Element {
  const nameBox = { deckId: id, box: { part: 'name' } } as const;
  const { text: name = deck.name, fault } = typedIn(nameBox) ?? {};
  return (
    <>
      <div data-in-deck onFocusOut={stopTyping} onChange={stopTyping}>
        <Field
          label={t('editor.name')}
          value={name}
          fault={fault && faultWords(fault)()}
          onInput={(text) => type(nameBox, text)}
        >
          <Button icon={Download} onClick={() => exportDeck(id, 'json')}>
            {t('editor.exportJson')}
          </Button>
          <Button icon={Download} onClick={() => exportDeck(id, 'csv')}>
            {t('editor.exportCsv')}
          </Button>
          <IconButton
            icon={Trash2}
            label={t('editor.deleteDeck')}
            onClick={() => deleteDeck(id, deck.name).then(tellIfFailed)}
          />
        </Field>
      </div>
      <div class="panel">
        <CardForm add={(pile, card) => addCard(id, pile, card).then((fault) => fault && faultWords(fault))} />
      </div>
      <div class="stack" onFocusOut={stopTyping}>
        <SearchedPiles
          of={id}
          cards={deck}
          newestFirst
          draw={(pile, card) => <EditableCard deckId={id} pile={pile} card={card} />}
        />
      </div>
    </>
  );
}

function exportDeck(id: string, ending: keyof typeof WRITERS): Promise<void> {
  return inTurn(() => {
    const deck = ownDeck(id);
    // A file without a card could not be imported.
    if (deck && cardCount(deck) > 0) download(`${deck.name}.${ending}`, new Blob([WRITERS[ending](deck)]));
    else toast(phrase('editor.nothingToExport'));
  });
}
