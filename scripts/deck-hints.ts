import { PILES } from '../lib/decks/card.ts';
import { pileMentioned } from '../lib/decks/import/labels.ts';
import { countBlanks } from '../lib/decks/import/prompts.ts';
import {
  COLUMN_ROLES,
  type ColumnRole,
  LINE_ROLES,
  type Refusal,
  type Review,
} from '../lib/decks/import/result.ts';
import { t } from '../lib/text/language.ts';

/** What the screen would ask, and the flag of `npm run deck` that answers it. */
export function hintsFor({ kind }: Refusal, { columns, values, lines }: Review): string[] {
  const listed = (choices: Review['columns']): string[] =>
    choices.map(({ name, samples, role = '?' }, at) =>
      t('importer.hint.column', {
        number: at + 1,
        name: name || t('importer.column', { number: at + 1 }),
        samples: samples.join(' · '),
        role,
      }),
    );
  switch (kind) {
    case 'needs-pile':
      return [t('importer.hint.pile')];
    case 'unclear-columns':
      return [
        ...listed(columns),
        t('importer.hint.columns', { roles: COLUMN_ROLES.join(', '), flag: example(columns).join() }),
        ...(columns.some(({ name }) => name) ? [] : [t('importer.hint.noHeader')]),
      ];
    case 'unclear-values': {
      // Most decks have more red cards than green.
      const count = (word: string): number =>
        lines.filter(({ flaw }) => flaw?.kind === 'unknown-pile' && flaw.label === word).length;
      const open = values.filter(({ role }) => !role).sort((a, b) => count(b.name) - count(a.name));
      const missing = PILES.filter((pile) => !lines.some((line) => !line.flaw && line.pile === pile));
      const flags = values.map(
        (value) =>
          `--value ${quoted(`${value.name}=${value.role ?? missing[open.indexOf(value)] ?? 'skip'}`)}`,
      );
      const given = columns.map(({ role }) => role).join();
      return [
        ...listed(values),
        t('importer.hint.values', { flag: [`--columns ${given}`, ...flags].join(' ') }),
      ];
    }
    case 'unclear-heading': {
      const id = lines.find(({ is }) => is === 'unclear')?.id ?? '';
      return [t('importer.hint.line', { id, roles: LINE_ROLES.join(', ') })];
    }
    default:
      return [];
  }
}

/** The roles that are known, and a fair guess at the rest. A form asks who is answering before it asks for the card. */
function example(columns: Review['columns']): ColumnRole[] {
  const roles = columns.map(
    ({ name, samples, role }) => role ?? (samples.some(countBlanks) ? 'green' : pileMentioned(name)),
  );
  const has = (role: ColumnRole): boolean => roles.includes(role);
  if (roles.length === 2 && !roles.some(Boolean)) return [...PILES];
  const missing = has('card') ? 'pile' : has('red') ? 'green' : has('green') ? 'red' : 'card';
  const isFirst = missing === 'pile' || !roles.some(Boolean);
  const meant = PILES.every(has) ? -1 : isFirst ? roles.indexOf(undefined) : roles.lastIndexOf(undefined);
  return roles.map((role, at) => role ?? (at === meant ? missing : 'skip'));
}

/** For a shell, since it holds words from the file. */
function quoted(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}
