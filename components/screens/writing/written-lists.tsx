import { signal } from '@preact/signals';
import { Pencil, Trash2 } from 'lucide';
import type { JSX } from 'preact';
import type { Written } from '../../../lib/client/written-cards.ts';
import { cardKey } from '../../../lib/decks/card.ts';
import { youHost } from '../../../lib/room/view.ts';
import { phrase, t } from '../../../lib/text/language.ts';
import { IconButton } from '../../parts/button.tsx';
import { CardList } from '../../parts/card-list.tsx';
import { Drawer } from '../../parts/drawer.tsx';
import { isOffered } from '../../state/allowed.ts';
import { snapshot } from '../../state/client.ts';
import { setDraft } from '../../state/drafts.ts';
import { ask } from '../../state/requests.ts';
import { openSheet } from '../../state/sheet.ts';
import { useStruck } from '../../state/struck.ts';
import { ListedCard, StrikableCard } from '../shared/listed-card.tsx';

/** It stays open across the question that striking a card asks. */
const isUnfolded = signal(false);

/** Even the host has to unfold the others' cards, since they may want the surprise, or be sharing their screen. */
export function WrittenLists(): JSX.Element {
  useStruck();
  const { yours, others } = snapshot.value.written;
  return (
    <>
      {yours.length > 0 && (
        <>
          <h3>{t('writing.yours')}</h3>
          <List label={t('writing.yours')} cards={yours} areYours />
        </>
      )}
      {others.length > 0 && (
        <Drawer
          summary={t('writing.others', { count: others.length })}
          open={isUnfolded.value}
          onToggle={(open) => {
            isUnfolded.value = open;
          }}
        >
          <List label={t('writing.ourCards')} cards={others} />
        </Drawer>
      )}
    </>
  );
}

interface Props {
  label: string;
  cards: Written['yours'];
  areYours?: boolean;
}

function List({ label, cards, areYours }: Props): JSX.Element {
  const { view } = snapshot.value;
  const strikes = view?.game && youHost(view.room);
  return (
    <CardList label={label}>
      {cards.map(({ pile, card }) => {
        const [key, { title }] = [cardKey(pile, card.title), card];
        const request = { type: 'removeCard', pile, title } as const;
        return strikes ? (
          <StrikableCard key={key} pile={pile} card={card} />
        ) : (
          <ListedCard key={key} pile={pile} card={card}>
            {areYours && isOffered('editCard') && (
              <IconButton
                icon={Pencil}
                label={t('writing.edit', { verbatim: title })}
                onClick={() => setDraft('cardEdit', { ...card, pile, was: { pile, title } })}
              />
            )}
            {isOffered('removeCard') && (
              <IconButton
                icon={Trash2}
                label={t(areYours ? 'writing.delete' : 'writing.strike', { verbatim: title })}
                onClick={() =>
                  openSheet({
                    name: 'confirm',
                    title: phrase('writing.remove.title'),
                    question: phrase('writing.remove.question', { title }),
                    act: () => ask(request),
                    request,
                    from: { name: 'writing' },
                  })
                }
              />
            )}
          </ListedCard>
        );
      })}
    </CardList>
  );
}
