import './dispute.css';
import type { JSX } from 'preact';
import { nameFor } from '../../../lib/client/names.ts';
import { type Scoresheet, scoresheetOf } from '../../../lib/room/lineage/scoresheet.ts';
import type { Dispute, View } from '../../../lib/room/view.ts';
import { figure, t } from '../../../lib/text/language.ts';
import { Button } from '../../parts/button.tsx';
import { Notice } from '../../parts/notice.tsx';
import { send } from '../../state/client.ts';
import { RequestButton } from '../shared/request-button.tsx';

/** Asks the host which of two tables stands, with both scores on show. */
export function DisputeNotice({ view, dispute }: { view: View; dispute: Dispute }): JSX.Element {
  const { key, name, alone, scoresheet } = dispute;
  return (
    <Notice words={t(alone ? 'status.dispute.alone' : 'status.dispute.further', { name })}>
      <div class="dispute">
        <Side title={t('status.dispute.ours')} scoresheet={scoresheetOf(view)} />
        <Side title={t('status.dispute.theirs', { name })} scoresheet={scoresheet} />
        <RequestButton look="small" request={{ type: 'settleDispute', key, theirs: false }}>
          {t('status.dispute.keep')}
        </RequestButton>
        <RequestButton look="small" request={{ type: 'settleDispute', key, theirs: true }}>
          {t('status.dispute.take')}
        </RequestButton>
      </div>
    </Notice>
  );
}

/** What whoever brought the other table sees meanwhile. */
export function WithTableNotice(): JSX.Element {
  return (
    <Notice words={t('status.withTable')}>
      <Button look="small" onClick={() => send({ type: 'giveWay' })}>
        {t('status.giveWay')}
      </Button>
    </Notice>
  );
}

function Side({ title, scoresheet }: { title: string; scoresheet: Scoresheet | null }): JSX.Element {
  const scorers = scoresheet?.scores.filter(({ points }) => points > 0).sort((a, b) => b.points - a.points);
  return (
    <div>
      <p>
        <strong>{title}</strong>
      </p>
      <p>
        {scoresheet
          ? t('status.dispute.place', { game: scoresheet.match, round: scoresheet.round })
          : t('status.dispute.lobby')}
      </p>
      <p>
        {scorers?.map(({ who, points }) => (
          <span key={who} class="score">
            <bdi>{nameFor(who)}</bdi> <b>{figure(points)}</b>{' '}
          </span>
        ))}
      </p>
    </div>
  );
}
