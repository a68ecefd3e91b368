import { Ban, Undo2 } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';
import { titleOf, wordsOn } from '../../../lib/client/card-words.ts';
import type { Card as DeckCard, Pile } from '../../../lib/decks/card.ts';
import { t } from '../../../lib/text/language.ts';
import { IconButton } from '../../parts/button.tsx';
import { Card } from '../../parts/card.tsx';
import { singleClick } from '../../parts/single-click.ts';
import { pictureOf } from '../../state/pictures.ts';
import { isStruck, setStruck } from '../../state/struck.ts';

interface Props {
  pile: Pile;
  card: DeckCard;
}

/** A card to read, outside the game, with its buttons beside it. */
export function ListedCard({
  pile,
  card,
  struck,
  children,
}: Props & { struck?: boolean; children: ComponentChildren }): JSX.Element {
  const { title, note, lang } = wordsOn(card);
  return (
    <Card
      shape="row"
      pile={pile}
      face={{ title, note: struck ? t('writing.struck.tag') : note, lang, picture: pictureOf(pile, card) }}
      state={{ listed: true, struck }}
    >
      {children}
    </Card>
  );
}

/** Whatever draws these calls `useStruck`. */
export function StrikableCard({ pile, card }: Props): JSX.Element {
  const { title } = card;
  const struck = isStruck({ pile, title });
  return (
    <ListedCard pile={pile} card={card} struck={struck}>
      <IconButton
        icon={struck ? Undo2 : Ban}
        label={t(struck ? 'writing.bringBack' : 'writing.strike', { verbatim: titleOf(card) })}
        onClick={singleClick(() => setStruck({ pile, title }, !struck))}
      />
    </ListedCard>
  );
}
