import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { nameOf } from '../../../lib/client/names.ts';
import { type Card, cardKey, type Pile } from '../../../lib/decks/card.ts';
import { isBlank } from '../../../lib/game/state.ts';
import { tableOf } from '../../../lib/game/view.ts';
import { youHost } from '../../../lib/room/view.ts';
import { t } from '../../../lib/text/language.ts';
import { CardList } from '../../parts/card-list.tsx';
import { currentScene, type Scene } from '../../state/scene.ts';
import { useStruck } from '../../state/struck.ts';
import { isHandHidden } from '../../state/view-state.ts';
import { StrikableCard } from '../shared/listed-card.tsx';
import { Sheet } from '../shared/sheet.tsx';

/** The cards that were in sight when it was opened. They stay as the game moves on, so a strike can be taken back. */
export function StrikeSheet(): JSX.Element | null {
  useStruck();
  const scene = currentScene.value;
  const cards = useMemo(() => (scene ? inSight(scene) : []), []);
  if (!scene) return null;
  const { room } = scene;
  return (
    <Sheet title={t('writing.struck.title')}>
      <p class="muted">
        {youHost(room)
          ? t('writing.struck.host')
          : t('writing.struck.guest', { host: nameOf(room, room.host) })}
      </p>
      {cards.length === 0 && <p>{t('writing.struck.none')}</p>}
      <CardList label={t('writing.struck.title')}>
        {cards.map(({ pile, card }) => (
          <StrikableCard key={cardKey(pile, card.title)} pile={pile} card={card} />
        ))}
      </CardList>
    </Sheet>
  );
}

function inSight({ game, piles, answer, prompt }: Scene): { pile: Pile; card: Card }[] {
  const printed = (cards: number[]): { card: number }[] =>
    cards.flatMap((card) => (isBlank(card) ? [] : { card }));
  const turned = tableOf(game.stage).flatMap((shown) => shown?.card ?? []);
  return [
    ...printed(game.round.prompts).map((face) => ({ pile: piles.prompts, card: prompt(face) })),
    ...printed([...turned, ...(isHandHidden() ? [] : game.hand)]).map((face) => ({
      pile: piles.answers,
      card: answer(face),
    })),
  ].filter(({ card }) => card.title);
}
