import { useSignal } from '@preact/signals';
import { ChevronLeft, ChevronRight } from 'lucide';
import type { JSX } from 'preact';
import {
  type Answers,
  LINE_ROLES,
  type Line,
  type LineRole,
  VALUE_ROLES,
} from '../../../lib/decks/import/result.ts';
import { reason } from '../../../lib/text/import-report.ts';
import { t } from '../../../lib/text/language.ts';
import { Button } from '../../parts/button.tsx';
import { Words } from '../../parts/card-face.tsx';
import { classes } from '../../parts/classes.ts';
import { answer, asSwapped } from './import-attempt.ts';
import { linesOn, PAGE_LINES, type PagedReview } from './pages.ts';
import { RoleChoice } from './role-choice.tsx';

/** Every line of the file, a page at a time, with what it became. */
export function Lines({ review, answers }: { review: PagedReview; answers: Answers }): JSX.Element | null {
  const { pages, lineCount: count } = review;
  const wanted = useSignal(0);
  const page = Math.min(wanted.value, pages.length - 1);
  // They go round, so that the end of a long file is one press away.
  const turn = (by: number) => (): void => {
    wanted.value = (page + by + pages.length) % pages.length;
  };
  if (count === 0) return null;
  return (
    <div class="stack">
      <h4>{t('importer.lines')}</h4>
      {pages.length > 1 && (
        <div class="row">
          <Button look="small" icon={ChevronLeft} onClick={turn(-1)}>
            {t('importer.earlier')}
          </Button>
          <Button look="small" icon={ChevronRight} onClick={turn(1)}>
            {t('importer.later')}
          </Button>
          <p class="muted" aria-live="polite">
            {t('importer.page', {
              from: page * PAGE_LINES + 1,
              to: Math.min(count, (page + 1) * PAGE_LINES),
              count,
            })}
          </p>
        </div>
      )}
      <ul class="import-lines" aria-label={t('importer.lines')}>
        {linesOn(pages[page]).map((line) => (
          <LineRow key={line.id} line={line} answered={answers.lines?.[line.id]} />
        ))}
      </ul>
    </div>
  );
}

function LineRow({ line, answered }: { line: Line; answered: LineRole | undefined }): JSX.Element {
  const { id, title, note, pile, is, flaw, alone } = line;
  const role =
    is === 'heading' && pile ? (`${pile}-heading` as const) : flaw ? 'skip' : is ? undefined : pile;
  // Its cells are dealt with in the columns.
  const isFixed = is === 'header' && !alone;
  return (
    <li class={classes(!flaw && asSwapped(pile), flaw ? 'left-out' : is)}>
      <div>
        <Words title={title} note={note || undefined} />
        {flaw && flaw.kind !== 'unwanted' && <p class="muted">{reason(flaw)}</p>}
      </div>
      {isFixed ? (
        <span class="muted">{t('importer.line.header')}</span>
      ) : (
        <RoleChoice<LineRole>
          label={t('importer.whatIs', { verbatim: title || note })}
          roles={alone ? LINE_ROLES : VALUE_ROLES}
          role={answered ?? role}
          words={(each) => t(`importer.line.${each}`)}
          otherwise={
            is === 'name' || is === 'header'
              ? t(`importer.line.${is}`)
              : is
                ? undefined
                : t('importer.choose')
          }
          choose={(chosen) => answer({ lines: { [id]: chosen } })}
        />
      )}
    </li>
  );
}
