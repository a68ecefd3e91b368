import './verdict.css';
import type { JSX } from 'preact';
import { postscriptsTo } from '../../../lib/client/postscripts.ts';
import { isAhead } from '../../../lib/client/staging.ts';
import { t } from '../../../lib/text/language.ts';
import { Card } from '../../parts/card.tsx';
import { Drawer } from '../../parts/drawer.tsx';
import { Glyph } from '../../parts/picture.tsx';
import type { Scene } from '../../state/scene.ts';
import { staged } from '../../state/staging.ts';
import { withNote } from './card-faces.ts';
import { RESTING_PLACE } from './focus.ts';
import { hearing } from './hearing.ts';
import { instructionFor } from './instruction.ts';
import { Scoreboard } from './scoreboard.tsx';
import { Marks, Table, verdictTags } from './table.tsx';

export function Verdict({ scene, tip }: { scene: Scene; tip?: string }): JSX.Element | null {
  const { stage } = scene.game;
  if (!('wins' in stage)) return null;
  const isTaken = stage.wins.some(({ seat, unclaimed }) => unclaimed || seat !== null);
  return (
    <>
      <div class="winners">
        <WinningCards scene={scene} />
      </div>
      <div class="outcome">
        <h2
          key={scene.isTakerKnown}
          class="taker"
          {...RESTING_PLACE}
          aria-busy={isAhead(staged.value, 'point') || isAhead(staged.value, 'win')}
        >
          <Glyph of={scene.isTakerKnown ? (isTaken ? '🎉' : '🎩') : '🥁'} /> {takerInWords(scene)}
        </h2>
        <Postscripts scene={scene} />
        {stage.phase === 'verdict' && stage.heldBy !== null && !scene.game.rules.relaxed && (
          <p class="muted centred">{t('game.heldBy', { name: scene.name(stage.heldBy) })}</p>
        )}
        {tip && <p class="tip">{tip}</p>}
        <Scoreboard scene={scene} />
      </div>
      {stage.table.length > stage.wins.length && (
        <Drawer summary={t('game.otherCards')}>
          <Table scene={scene} still without={stage.wins.map(({ slot }) => slot)} />
        </Drawer>
      )}
    </>
  );
}

export function Postscripts({ scene }: { scene: Scene }): JSX.Element {
  return (
    <>
      {(scene.isTakerKnown ? postscriptsTo(scene, scene.answer) : []).map(({ emoji, words }) => (
        <p key={emoji} class="postscript">
          <Glyph of={emoji} /> {words}
        </p>
      ))}
    </>
  );
}

export function takerInWords(scene: Scene): string {
  return scene.isTakerKnown
    ? instructionFor({ ...scene, game: { ...scene.game, stop: null } })[0]
    : t('game.playedBy');
}

export function WinningCards({ scene }: { scene: Scene }): JSX.Element {
  const { game, piles } = scene;
  const { stage } = game;
  const winning = 'wins' in stage ? stage.wins.flatMap(({ slot }) => stage.table[slot] ?? []) : [];
  return (
    <>
      {winning.map((shown) => (
        <Card
          key={shown.card}
          shape="winning"
          pile={piles.answers}
          face={withNote(scene, piles.answers, scene.answer(shown))}
          marks={<Marks shown={shown} tags={verdictTags(scene, shown)} />}
          onHear={hearing(scene, scene.answer(shown))}
        />
      ))}
    </>
  );
}
