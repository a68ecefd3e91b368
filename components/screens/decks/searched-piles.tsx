import { useSignal } from '@preact/signals';
import { Fragment, type JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { wordsOn } from '../../../lib/client/card-words.ts';
import { plainText } from '../../../lib/core/plain-text.ts';
import { type Card, PILES, type Pile, titleKey } from '../../../lib/decks/card.ts';
import { figure, t } from '../../../lib/text/language.ts';
import { Button } from '../../parts/button.tsx';
import { CardList } from '../../parts/card-list.tsx';
import { Field } from '../../parts/fields.tsx';

const PAGE = 60;

interface Props {
  /** Names the cards. The search outlasts a change of it. */
  of: string;
  cards: Record<Pile, Card[]>;
  /** So that a card just added is in sight. */
  newestFirst?: boolean;
  draw(pile: Pile, card: Card): JSX.Element;
}

/** A search box over two columns of cards. */
export function SearchedPiles(props: Props): JSX.Element {
  const search = useSignal('');
  const sought = titleKey(plainText(search.value));
  return (
    <>
      <Field
        label={t('editor.search')}
        value={search.value}
        onInput={(value) => {
          search.value = value;
        }}
      />
      <div class="piles">
        {PILES.map((pile) => (
          <Column key={props.of + pile} {...props} pile={pile} sought={sought} />
        ))}
      </div>
    </>
  );
}

function Column({
  pile,
  sought,
  newestFirst,
  draw,
  ...deck
}: Props & { pile: Pile; sought: string }): JSX.Element {
  const cards = deck.cards[pile];
  const shown = useSignal(PAGE);
  // Typing leaves the rows as they are, so a card keeps the focus when its title changes or stops matching.
  const rows = useMemo(() => {
    const found = matching(cards, sought);
    return newestFirst ? found.reverse() : found;
  }, [cards.length, sought, cards[0]?.builtIn && wordsOn(cards[0]).lang]);
  return (
    <section class="stack">
      <h2>
        {t(`editor.piles.${pile}`)} <span class="muted">{figure(cards.length)}</span>
      </h2>
      {rows.length === 0 && <p class="muted">{sought ? t('editor.noMatch') : t('editor.noCards')}</p>}
      <CardList label={t(`editor.piles.${pile}`)}>
        {rows.slice(0, shown.value).map(({ key, place }) => {
          const card = cards[place];
          return card && <Fragment key={key}>{draw(pile, card)}</Fragment>;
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

function matching(cards: Card[], sought: string): { key: string; place: number }[] {
  const holds = ({ title, note }: Card): boolean => titleKey(`${title} ${note}`).includes(sought);
  return cards.flatMap((card, place) => (!sought || holds(wordsOn(card)) ? { key: card.title, place } : []));
}
