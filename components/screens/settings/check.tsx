import './check.css';
import { CircleCheck, CircleMinus, Stethoscope, TriangleAlert } from 'lucide';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Finding } from '../../../lib/link/check.ts';
import { roomIn } from '../../../lib/room/invite.ts';
import { findingWords } from '../../../lib/text/cases.ts';
import { t } from '../../../lib/text/language.ts';
import { Button } from '../../parts/button.tsx';
import { Icon } from '../../parts/icon.tsx';
import { send, snapshot } from '../../state/client.ts';
import { servers } from '../../state/settings.ts';
import { viewState } from '../../state/view-state.ts';
import { serversTried } from '../home/entering.ts';
import { Sheet } from '../shared/sheet.tsx';
import { BugReport } from './bug-report.tsx';

const ICONS = { good: CircleCheck, bad: TriangleAlert, unknown: CircleMinus };

/** After a failed join: checks the very room and servers that were tried, which the person has agreed to. */
export function CheckSheet(): JSX.Element {
  function run(): void {
    send({ type: 'check', servers: serversTried(), code: roomIn(viewState.value.inviteTried)?.code ?? null });
  }
  useEffect(run, []);
  return (
    <Sheet title={t('connection.check.run')}>
      <Check run={run} />
    </Sheet>
  );
}

export function Check({
  run = () => send({ type: 'check', servers: servers.value, code: null }),
}: {
  run?(): void;
}): JSX.Element {
  const { findings = [], done = true } = snapshot.value.check ?? {};
  return (
    <>
      <Button icon={Stethoscope} disabled={!done} onClick={run}>
        {done ? t('connection.check.run') : t('connection.check.running')}
      </Button>
      {findings.length > 0 && (
        <ul class="panel stack findings" aria-label={t('connection.check.results')} aria-live="polite">
          {findings.map((finding) => (
            <Line key={finding.step} finding={finding} />
          ))}
        </ul>
      )}
      {findings.length > 0 && done && (
        <>
          <p class="muted">{t('connection.check.caveat')}</p>
          <BugReport findings={findings} />
        </>
      )}
    </>
  );
}

function Line({ finding }: { finding: Finding }): JSX.Element {
  const mark = finding.result === 'ok' ? 'good' : finding.result === 'untested' ? 'unknown' : 'bad';
  return (
    <li class={mark}>
      <Icon of={ICONS[mark]} size={18} label={t(`connection.check.marks.${mark}`)} />
      <span>{findingWords(finding)}</span>
    </li>
  );
}
