import './group.css';
import { Pencil } from 'lucide';
import type { JSX } from 'preact';
import { playInWords } from '../../../lib/client/card-words.ts';
import { faceOf } from '../../../lib/decks/symbols.ts';
import type { Recalled } from '../../../lib/room/group/callback.ts';
import type { Standing } from '../../../lib/room/group/standings.ts';
import { figure, t } from '../../../lib/text/language.ts';
import { Avatar } from '../../parts/avatar.tsx';
import { Button } from '../../parts/button.tsx';
import { isOffered } from '../../state/allowed.ts';
import { snapshot } from '../../state/client.ts';
import { Sheet } from '../shared/sheet.tsx';
import { openNaming } from './naming.ts';

const COLUMNS = ['wins', 'points', 'games'] as const;

export function GroupSheet(): JSX.Element | null {
  const { view, standings, bestLoved, earlierEvenings } = snapshot.value;
  if (!view?.room.group) return null;
  return (
    <Sheet title={view.room.group.name}>
      <p class="muted">{t('group.linkStaysGood')}</p>
      {standings.length > 0 ? <Standings standings={standings} /> : <p>{t('group.noGames')}</p>}
      <h3>{t('group.bestLoved')}</h3>
      {bestLoved.length > 0 ? <Plays plays={bestLoved} /> : <p class="muted">{t('group.noneLoved')}</p>}
      {earlierEvenings.length > 0 && <h3>{t('group.earlier')}</h3>}
      {earlierEvenings.map(({ id, at, wins }) => (
        <details key={id} class="group-evening">
          <summary>{t('group.evening', { at: new Date(at) })}</summary>
          <Plays plays={wins} />
        </details>
      ))}
      {isOffered('nameRoom') && (
        <Button look="small" icon={Pencil} onClick={openNaming}>
          {t('group.rename')}
        </Button>
      )}
    </Sheet>
  );
}

function Standings({ standings }: { standings: Standing[] }): JSX.Element {
  return (
    <table class="all-time" aria-label={t('group.allTime')}>
      <thead>
        <tr>
          <th scope="col">{t('group.allTime')}</th>
          {COLUMNS.map((column) => (
            <th key={column} scope="col">
              {t(`group.columns.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {standings.map((standing) => (
          <tr key={standing.key}>
            <th scope="row">
              <span class="row">
                <Avatar emoji={faceOf(standing.avatar)} />
                <bdi>{standing.name}</bdi>
              </span>
            </th>
            {COLUMNS.map((column) => (
              <td key={column}>{figure(standing[column])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Plays({ plays }: { plays: Recalled[] }): JSX.Element {
  return (
    <ol class="stack group-plays">
      {plays.map(({ id, prompts, by, cheers, ...play }) => (
        <li key={id} class="panel">
          <strong>{t('results.play', playInWords(prompts, play))}</strong>
          <p class="muted">
            {by && <span>{t('results.playedBy', { name: by })}</span>}
            {cheers > 0 && <span>{t('results.cheers', { cheers })}</span>}
          </p>
        </li>
      ))}
    </ol>
  );
}
