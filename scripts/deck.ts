import { createReadStream } from 'node:fs';
import { basename, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import * as v from 'valibot';
import { PILES } from '../lib/decks/card.ts';
import { reviewDeck } from '../lib/decks/import/index.ts';
import { pileMentioned } from '../lib/decks/import/labels.ts';
import { countBlanks } from '../lib/decks/import/prompts.ts';
import {
  type Answers,
  COLUMN_ROLES,
  type ColumnRole,
  LINE_ROLES,
  type Refusal,
  type Review,
  VALUE_ROLES,
} from '../lib/decks/import/result.ts';
import { EXPORT_BYTES } from '../lib/decks/import/size.ts';
import { reason, refusalWords, where } from '../lib/text/import-report.ts';
import { t } from '../lib/text/language.ts';

const OPTIONS = {
  pile: { type: 'string' },
  columns: { type: 'string' },
  header: { type: 'string' },
  value: { type: 'string', multiple: true },
  line: { type: 'string', multiple: true },
} as const;

/** Flags of the form KEY=ROLE. The key may have an equals sign of its own. */
function pairs<Role extends string>(roles: readonly Role[], flags: string[] = []): Record<string, Role> {
  const split = flags.map((flag) => flag.split(/=(?=[^=]*$)/));
  return Object.fromEntries(split.map(([key, role]) => [key, v.parse(v.picklist(roles), role)]));
}

function readArguments(): { file: string; answers: Answers } | undefined {
  try {
    const { positionals, values } = parseArgs({ allowPositionals: true, options: OPTIONS });
    const header = v.parse(v.optional(v.picklist(['yes', 'no'])), values.header);
    const answers: Answers = {
      pile: v.parse(v.optional(v.picklist(VALUE_ROLES)), values.pile),
      columns: v.parse(v.array(v.picklist(COLUMN_ROLES)), values.columns?.split(',') ?? []),
      header: header && header === 'yes',
      values: pairs(VALUE_ROLES, values.value),
      lines: pairs(LINE_ROLES, values.line),
    };
    const [file, extra] = positionals;
    return file && extra === undefined ? { file, answers } : undefined;
  } catch {
    return undefined;
  }
}

/** What the screen would ask, and the flag that answers it. */
function hints({ kind }: Refusal, { columns, values, lines }: Review): string[] {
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

function fail(exitCode: number, ...lines: string[]): void {
  console.error(lines.join('\n'));
  process.exitCode = exitCode;
}

async function main(): Promise<void> {
  const request = readArguments();
  if (!request) return fail(2, t('importer.usage'));
  // npm runs scripts from the project's root, and keeps the caller's folder in INIT_CWD.
  const path = resolve(process.env.INIT_CWD ?? '', request.file);
  // The importer knows which limit holds for this file, so reading stops one byte past the higher one.
  const bytes = await buffer(createReadStream(path, { end: EXPORT_BYTES })).catch(() => undefined);
  if (!bytes) return fail(1, t('importer.unreadableFile', { path: request.file }));

  const review = await reviewDeck(bytes, { ...request.answers, fileName: basename(path) });
  const { imported, columns, lines, encoding } = review;
  const isRead = imported.ok || columns.length > 0;
  if (isRead && request.answers.columns?.[columns.length])
    return fail(2, t('importer.hint.columnCount', { count: columns.length }));
  if (!imported.ok) return fail(1, refusalWords(imported.refusal), ...hints(imported.refusal, review));
  const skipped = imported.skipped.map((skip) => ({ where: where(skip), reason: reason(skip) }));
  const headings = lines.filter(({ is }) => is).map(({ id, title, is }) => ({ line: id, text: title, is }));
  console.log(
    JSON.stringify({ ...imported.deck, skipped, unused: imported.unused, headings, encoding }, null, 2),
  );
}

// The process is left to end by itself: `process.exit` would cut off output that a pipe has yet to take.
await main();
