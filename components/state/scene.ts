import { computed } from '@preact/signals';
import { nameOf } from '../../lib/client/names.ts';
import { secondLanguageIn } from '../../lib/client/second-language.ts';
import { isAhead, NOTHING_STAGED, withoutPointAhead } from '../../lib/client/staging.ts';
import { type Card, type Pile, pilesFor } from '../../lib/decks/card.ts';
import { answerCard, promptCard } from '../../lib/game/faces.ts';
import { takesPart } from '../../lib/game/seats.ts';
import type { SeatId } from '../../lib/game/state.ts';
import { type Face, type GameView, NO_SEAT } from '../../lib/game/view.ts';
import type { RoomView } from '../../lib/room/view.ts';
import { language } from '../../lib/text/language.ts';
import { snapshot } from './client.ts';
import { settings } from './settings.ts';
import { staged } from './staging.ts';

/** A view of a game, with what nearly every part of the screen needs to work out from it. */
export interface Scene {
  room: RoomView;
  game: GameView;
  piles: { answers: Pile; prompts: Pile };
  isJudge: boolean;
  /** Whether this person has a seat in the present round. */
  takesPart: boolean;
  isAwaited: boolean;
  /** False in the pause before this screen says who has taken the round. Until the point, `game.won` lacks it too. */
  isTakerKnown: boolean;
  /** The language of the title beneath a card's own. */
  second?: string;
  name(seat: SeatId | null): string;
  answer(face: Face): Card;
  prompt(face: Face): Card;
}

/** The other events change no scene, and so redraw none. */
const verdictAhead = computed(() => (isAhead(staged.value, 'point') ? staged.value : NOTHING_STAGED));

const secondLanguage = computed(() => settings.value.secondLanguage);

/** The rest of a snapshot, such as a request that waits for its answer, makes no new scene. */
const latestView = computed(() => snapshot.value.view);
const latestCards = computed(() => snapshot.value.cards);

export const currentScene = computed((): Scene | null => {
  const [view, cards] = [latestView.value, latestCards.value];
  if (!view?.game) return null;
  const { room } = view;
  const game = withoutPointAhead(view.game, verdictAhead.value);
  return {
    room,
    game,
    piles: pilesFor(game.rules),
    isJudge: game.round.judge === room.you,
    takesPart: game.seats.some((seat) => seat.id === room.you && takesPart(game, seat)),
    isAwaited: game.awaited.includes(room.you),
    isTakerKnown: !isAhead(verdictAhead.value, 'taker'),
    second: secondLanguageIn(view, language.value.tag, secondLanguage.value),
    name: (seat) => nameOf(room, seat),
    answer: (face) => answerCard(cards, game, face),
    prompt: (face) => promptCard(cards, game, face),
  };
});

/** The viewer of a shared screen: no member has this number. */
export const NOBODY = 0;

/** The same moment as somebody with no seat sees it. */
export function publicScene(scene: Scene): Scene {
  const game = { ...scene.game, ...NO_SEAT };
  const room = { ...scene.room, you: NOBODY };
  const second = secondLanguageIn({ room, game }, language.value.tag, secondLanguage.value);
  return { ...scene, room, game, second, isJudge: false, takesPart: false, isAwaited: false };
}
