import './taker.css';
import type { JSX } from 'preact';
import { titleOf } from '../../../lib/client/card-words.ts';
import { postscriptsTo } from '../../../lib/client/postscripts.ts';
import { isAhead } from '../../../lib/client/staging.ts';
import { type Win, wonBy } from '../../../lib/game/view.ts';
import { t, translator } from '../../../lib/text/language.ts';
import { Avatar } from '../../parts/avatar.tsx';
import { classes } from '../../parts/classes.ts';
import { Glyph } from '../../parts/picture.tsx';
import { snapshot } from '../../state/client.ts';
import type { Scene } from '../../state/scene.ts';
import { staged } from '../../state/staging.ts';
import { takerInWords } from '../game/verdict.tsx';
import { avatarOf } from '../room/people.ts';
import { Fitted } from './fitted.tsx';

const MOST_FACES = 4;
const MOST_NAMES = 5;

/** The second half of a verdict: a pause, who played it, and the point. */
export function Taker({ scene }: { scene: Scene }): JSX.Element {
  const { room, game, isTakerKnown } = scene;
  const wins = 'wins' in game.stage ? game.stage.wins : [];
  const seats = [...new Set(wins.flatMap(({ seat, unclaimed }) => (unclaimed ? [] : [seat])))];
  const words = takerInWords(scene);
  const isScored = !isAhead(staged.value, 'point');
  const [point, loved] = isScored ? [pointInWords(scene, wins), bestLovedLoser(scene, wins)] : [];
  const postscripts = isTakerKnown ? postscriptsTo(scene, scene.answer, MOST_NAMES) : [];
  return (
    <section
      key={isTakerKnown}
      class={classes('taken', !isTakerKnown && 'suspense', postscripts.length > 0 && 'full')}
      aria-busy={!isScored}
    >
      <div class={classes('faces-of', isTakerKnown && seats.length > 1 && 'several')}>
        {isTakerKnown ? (
          seats.slice(0, MOST_FACES).map((id) => <Avatar key={id} {...avatarOf(room, id)} />)
        ) : (
          <Avatar emoji="🥁" />
        )}
      </div>
      <h2>
        <Fitted content={words}>{words}</Fitted>
      </h2>
      {point && <p class="point">{point}</p>}
      {isScored &&
        postscripts.map(({ emoji, words: line }) => (
          <p key={emoji} class="afterword">
            <Fitted content={line}>
              <Glyph of={emoji} /> {line}
            </Fitted>
          </p>
        ))}
      {loved && (
        <p class="afterword">
          <Fitted content={loved}>
            <Glyph of="😂" />{' '}
            {translator.value.parts('stage.loved', { title: <strong dir="auto">{loved}</strong> })}
          </Fitted>
        </p>
      )}
    </section>
  );
}

function pointInWords({ game }: Scene, wins: Win[]): string | undefined {
  const [only, ...others] = new Set(wins.flatMap(({ seat }) => seat ?? []));
  if (only === undefined || others.length > 0) return undefined;
  const won = wonBy(game, only).length;
  const isBot = game.seats.some(({ id, bot }) => id === only && bot);
  const isRace = !game.rules.timeBoxMinutes && !isBot && game.match.goal - won === 1;
  return isRace ? t('stage.oneMore') : t('stage.cardsSoFar', { cards: won });
}

/** The title of the card that had the most reactions, if that did not win. */
function bestLovedLoser({ game: { stage }, answer }: Scene, wins: Win[]): string | undefined {
  const table = 'wins' in stage ? stage.table : [];
  const cheers = table.map(({ card }) =>
    (snapshot.value.reactions[card] ?? []).reduce((sum, count) => sum + count, 0),
  );
  const slot = cheers.indexOf(Math.max(1, ...cheers));
  const shown = table[slot];
  return shown && !wins.some((win) => win.slot === slot) ? titleOf(answer(shown)) : undefined;
}
