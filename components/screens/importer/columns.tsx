import type { ComponentChildren, JSX } from 'preact';
import { type Answers, COLUMN_ROLES, VALUE_ROLES } from '../../../lib/decks/import/result.ts';
import { t } from '../../../lib/text/language.ts';
import { Toggle } from '../../parts/option.tsx';
import { answer } from './import-attempt.ts';
import type { PagedReview } from './pages.ts';
import { RoleChoice } from './role-choice.tsx';

/** A table's columns, and the unknown words in its column of piles, each with a choice of what it is. */
export function Columns({ review, answers }: { review: PagedReview; answers: Answers }): JSX.Element | null {
  const { columns, values, header } = review;
  const isPlain = header === undefined && columns.length < 2 && !answers.columns?.[0];
  if (isPlain && columns.every(({ role }) => role)) return null;
  return (
    <div class="stack">
      {values.length > 0 && (
        <>
          <h4>{t('importer.values')}</h4>
          <ul class="import-columns" aria-label={t('importer.values')}>
            {values.map(({ name, samples, role }) => (
              <Sampled key={name} name={name} samples={samples}>
                <RoleChoice
                  label={t('importer.whatIs', { verbatim: name })}
                  roles={VALUE_ROLES}
                  role={new Map(Object.entries(answers.values ?? {})).get(name) ?? role}
                  words={(each) => t(`importer.role.${each}`)}
                  choose={(chosen) => answer({ values: { [name]: chosen } })}
                />
              </Sampled>
            ))}
          </ul>
        </>
      )}
      <h4>{t('importer.columns')}</h4>
      <ul class="import-columns" aria-label={t('importer.columns')}>
        {columns.map(({ name, samples, role }, at) => {
          const verbatim = name || t('importer.column', { number: at + 1 });
          return (
            <Sampled key={at} name={verbatim} samples={samples}>
              <RoleChoice
                label={t('importer.whatIs', { verbatim })}
                roles={COLUMN_ROLES}
                role={answers.columns?.[at] ?? role}
                words={(each) => t(`importer.role.${each}`)}
                choose={(chosen) => answer({ columns: { [at]: chosen } })}
              />
            </Sampled>
          );
        })}
      </ul>
      {header !== undefined && (
        <Toggle
          name={t('importer.header.name')}
          line={t('importer.header.line')}
          on={answers.header ?? header}
          onChange={(on) => answer({ header: on })}
        />
      )}
    </div>
  );
}

function Sampled(props: { name: string; samples: string[]; children: ComponentChildren }): JSX.Element {
  return (
    <li>
      <strong dir="auto">{props.name}</strong>
      <div class="muted">
        {props.samples.map((sample, at) => (
          <p key={at} dir="auto">
            {sample}
          </p>
        ))}
      </div>
      {props.children}
    </li>
  );
}
