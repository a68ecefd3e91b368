import type { JSX } from 'preact';
import type { Skipped, Unused } from '../../../lib/decks/import/result.ts';
import { reason, unusedWords, where } from '../../../lib/text/import-report.ts';
import { t } from '../../../lib/text/language.ts';

const SHOWN = { unfolded: 8, most: 50 };

/** The would-be cards that were skipped, and whatever else in the file the deck does not use. */
export function LeftOut({ skipped, unused }: { skipped: Skipped[]; unused: Unused[] }): JSX.Element {
  const more = ({ length }: unknown[]): JSX.Element | false =>
    length > SHOWN.most && <li class="muted">{t('importer.andMore', { count: length - SHOWN.most })}</li>;
  return (
    <>
      {skipped.length > 0 && (
        <details open={skipped.length <= SHOWN.unfolded}>
          <summary>{t('importer.skipped', { count: skipped.length })}</summary>
          <ul>
            {skipped.slice(0, SHOWN.most).map((entry, index) => (
              <li key={index}>
                <strong>{where(entry)}</strong> {reason(entry)}
              </li>
            ))}
            {more(skipped)}
          </ul>
        </details>
      )}
      {unused.length > 0 && (
        <details>
          <summary>{t('importer.unusedCount', { count: unused.length })}</summary>
          <ul>
            {unused.slice(0, SHOWN.most).map((entry, index) => (
              <li key={index}>{unusedWords(entry)}</li>
            ))}
            {more(unused)}
          </ul>
        </details>
      )}
    </>
  );
}
