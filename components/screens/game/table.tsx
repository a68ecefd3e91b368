import type { JSX } from 'preact';
import { type Shown, tableOf } from '../../../lib/game/view.ts';
import { REACTIONS } from '../../../lib/room/reactions.ts';
import { t } from '../../../lib/text/language.ts';
import { Card } from '../../parts/card.tsx';
import { CardList } from '../../parts/card-list.tsx';
import { Cheers } from '../../parts/cheers.tsx';
import { Tag } from '../../parts/tag.tsx';
import { ifAllowed, obstacleTo, refusalNow } from '../../state/allowed.ts';
import { snapshot } from '../../state/client.ts';
import { ask, isPending } from '../../state/requests.ts';
import type { Scene } from '../../state/scene.ts';
import { isHandHidden } from '../../state/view-state.ts';
import { withNote } from './card-faces.ts';
import { choose, chosenSlot, isMine } from './choice.ts';
import { hearing } from './hearing.ts';
import { hunchOffered, hunchTag } from './hunch.ts';
import { digitFor } from './keys.ts';

/** `still` draws it for looking at only. `without` leaves some slots out. */
export function Table({
  scene,
  still,
  without = [],
}: {
  scene: Scene;
  still?: boolean;
  without?: number[];
}): JSX.Element {
  const { game, piles, isJudge } = scene;
  const { stage } = game;
  const judging = isJudge && stage.phase === 'judging';
  const keyed = !still && (judging || stage.phase === 'voting');
  const choice = still ? -1 : chosenSlot(scene);

  function click(shown: Shown | null, slot: number): void {
    if (shown) {
      choose(scene, 'table', shown.card);
      hearing(scene, scene.answer(shown))?.();
      // Choosing needs nobody's leave, so there is nothing to say when the host cannot be told of it.
      const request = { type: hunchOffered() ?? ('linger' as const), slot };
      if (!refusalNow(request)) ask(request);
    } else if (judging) ifAllowed({ type: 'turn', slot }, () => ask({ type: 'turn', slot }));
  }

  return (
    <CardList label={t('game.table')} keyed={!still}>
      {tableOf(stage).map((shown, slot) => {
        const lingered = stage.phase === 'judging' && stage.lingering === slot;
        return (
          !without.includes(slot) && (
            <Card
              key={slot}
              shape="row"
              pile={piles.answers}
              face={shown && withNote(scene, piles.answers, scene.answer(shown))}
              place={slot}
              state={{
                chosen: slot === choice,
                turning: !shown && isPending({ type: 'turn', slot }),
                turned: shown !== null,
                lingered,
                aside: shown?.aside && stage.phase === 'judging',
              }}
              digit={keyed ? digitFor(slot) : undefined}
              obstacle={judging && !shown ? obstacleTo({ type: 'turn', slot }) : undefined}
              onClick={
                still ? hearing(scene, ...(shown ? [scene.answer(shown)] : [])) : () => click(shown, slot)
              }
              marks={
                shown && (
                  <Marks
                    shown={shown}
                    tags={[tagFor(scene, shown, slot, lingered), hunchTag(scene, shown)]}
                  />
                )
              }
            />
          )
        );
      })}
    </CardList>
  );
}

function tagFor(scene: Scene, shown: Shown, slot: number, lingered: boolean): string | false {
  const { game, isJudge } = scene;
  if (shown.votes) return t('game.votes', { votes: shown.votes });
  if (game.vote === slot) return t('game.yourVote');
  if (game.stage.phase === 'judging' && shown.aside) return t('game.aside');
  if (lingered && !isJudge) return t('game.lingering');
  return !isHandHidden() && isMine(scene, shown) && t('game.yours');
}

/** A counted card's votes, and in a tie who played it. */
export function verdictTags(
  { game: { stage }, isTakerKnown, name }: Scene,
  shown: Shown,
): (string | false)[] {
  const tied = 'wins' in stage && stage.wins.length > 1 && isTakerKnown ? stage.wins : [];
  const win = tied.find(({ slot, unclaimed }) => !unclaimed && tableOf(stage)[slot]?.card === shown.card);
  return [win ? name(win.seat) : false, shown.votes ? t('game.votes', { votes: shown.votes }) : false];
}

export function Marks({ shown, tags }: { shown: Shown; tags: (string | false)[] }): JSX.Element {
  const counts = snapshot.value.reactions[shown.card] ?? [];
  return (
    <>
      {tags.map((tag) => tag && <Tag key={tag}>{tag}</Tag>)}
      <Cheers given={REACTIONS.map((emoji, index) => ({ emoji, count: counts[index] ?? 0 }))} />
    </>
  );
}
