import type { ComponentChildren, JSX } from 'preact';
import { PILES } from '../../../lib/decks/card.ts';
import { LINE_ROLES } from '../../../lib/decks/import/result.ts';
import { refusalWords } from '../../../lib/text/import-report.ts';
import { t } from '../../../lib/text/language.ts';
import { Button } from '../../parts/button.tsx';
import { Fault } from '../../parts/fields.tsx';
import { answer, asSwapped } from './import-attempt.ts';
import type { PagedReview } from './pages.ts';

/** Whatever stands between the file and a deck. Questions about columns are answered in the columns. */
export function Question({ review: { imported, unclear } }: { review: PagedReview }): JSX.Element | null {
  if (imported.ok) return null;
  const { refusal } = imported;
  switch (refusal.kind) {
    case 'unclear-columns':
    case 'unclear-values':
      return <Asking words={t(`importer.ask.${refusal.kind}`)} />;
    case 'unclear-heading':
      return (
        <Asking words={t('importer.ask.unclear-heading', refusal)}>
          <div class="row">
            {LINE_ROLES.map((role) => (
              <Button
                key={role}
                onClick={() => unclear && answer({ lines: { [unclear.id]: asSwapped(role) } })}
              >
                {t(`importer.line.${role}`)}
              </Button>
            ))}
          </div>
        </Asking>
      );
    case 'needs-pile':
      return (
        <Asking words={t('importer.ask.needs-pile', { cards: refusal.count })}>
          <p dir="auto">{refusal.samples.join(' · ')}</p>
          <div class="row">
            {PILES.map((pile) => (
              <Button key={pile} onClick={() => answer({ pile: asSwapped(pile) })}>
                {t(`decks.piles.${pile}`)}
              </Button>
            ))}
            <Button onClick={() => answer({ pile: 'skip' })}>{t('importer.line.skip')}</Button>
          </div>
        </Asking>
      );
    default:
      return <Fault>{refusalWords(refusal)}</Fault>;
  }
}

function Asking({ words, children }: { words: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="import-question stack">
      <strong role="alert">{words}</strong>
      {children}
    </div>
  );
}
