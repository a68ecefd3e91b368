import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { playInWords } from '../../../lib/client/card-words.ts';
import { nameIn, nameOf } from '../../../lib/client/names.ts';
import type { GameRecord, RoundRecord } from '../../../lib/room/history/records.ts';
import type { RoomView } from '../../../lib/room/view.ts';
import { phrase, t } from '../../../lib/text/language.ts';
import { Glyph } from '../../parts/picture.tsx';
import { send, snapshot } from '../../state/client.ts';
import { CopyButton } from '../shared/copy-button.tsx';
import { Sheet } from '../shared/sheet.tsx';
import { FinalScores } from './final-scores.tsx';
import { pairInWords, pastRecapOf, recapText } from './recap.ts';

export function History(): JSX.Element | null {
  // Somebody who came late, or was long away, lacks some of it.
  useEffect(() => send({ type: 'recall' }), []);
  const { view, history, games } = snapshot.value;
  if (!view) return null;
  const { room } = view;
  const tally = Object.entries(room.tally).sort(([, a], [, b]) => b - a);
  const matches = [...new Set([...history, ...games].map(({ match }) => match))].sort((a, b) => b - a);
  return (
    <Sheet title={t('results.history')}>
      {tally.map(([id, won]) => (
        <p key={id}>
          <Glyph of="🏆" /> <bdi>{nameOf(room, Number(id))}</bdi>{' '}
          <span class="muted">{t('results.gamesWon', { games: won })}</span>
        </p>
      ))}
      {matches.length === 0 && <p class="muted">{t('results.noHistory')}</p>}
      {matches.map((match) => (
        <section key={match} class="stack">
          <h3>{t('results.game', { game: match })}</h3>
          <OneGame
            room={room}
            results={games.filter((game) => game.match === match)}
            rounds={history.filter((round) => round.match === match)}
          />
        </section>
      ))}
    </Sheet>
  );
}

function OneGame({
  room,
  results,
  rounds,
}: {
  room: RoomView;
  results: GameRecord[];
  rounds: RoundRecord[];
}): JSX.Element {
  const result = results.find(({ dropped }) => !dropped);
  const lostEndings = results
    .filter(({ dropped }) => dropped)
    .map((lost) => pastRecapOf(room, lost, []).headline);
  const lostRounds = rounds.filter(({ dropped }) => dropped);
  const recap = result && pastRecapOf(room, result, rounds);
  return (
    <>
      {recap && (
        <>
          <p>
            <Glyph of="👑" /> <strong>{recap.headline}</strong>
          </p>
          <FinalScores room={room} recap={recap} />
          {recap.pairs.length > 0 && (
            <section class="panel stack">
              <h4>{t('results.bestPairs')}</h4>
              {recap.pairs.map((pair) => (
                <p key={pairInWords(pair)}>
                  {pairInWords(pair)}{' '}
                  <span class="muted">{t('results.cheers', { cheers: pair.cheers })}</span>
                </p>
              ))}
            </section>
          )}
          <CopyButton label={phrase('results.copyRecap')} look="small" words={() => recapText(recap)} />
        </>
      )}
      <Rounds room={room} rounds={rounds.filter(({ dropped }) => !dropped)} />
      {lostEndings.length + lostRounds.length > 0 && <h4 class="muted">{t('results.dropped')}</h4>}
      {lostEndings.map((headline) => (
        <p key={headline}>{headline}</p>
      ))}
      <Rounds room={room} rounds={lostRounds} />
    </>
  );
}

function Rounds({ room, rounds }: { room: RoomView; rounds: RoundRecord[] }): JSX.Element | null {
  if (rounds.length === 0) return null;
  return (
    <ol class="stack">
      {rounds.toReversed().map((round) => (
        <li key={[round.number, round.prompts, round.plays[0]?.title].join()} class="panel">
          <p class="muted">
            {t('results.roundBy', { round: round.number, judge: nameIn(room, round, round.judge) })}
          </p>
          {round.plays.map(
            ({ seat, unclaimed, ...play }) =>
              seat !== undefined && (
                <p key={play.title}>
                  <strong>{t('results.play', playInWords(round.prompts, play))}</strong> ·{' '}
                  <bdi>{unclaimed ? t('results.unclaimed') : nameIn(room, round, seat)}</bdi>
                </p>
              ),
          )}
        </li>
      ))}
    </ol>
  );
}
