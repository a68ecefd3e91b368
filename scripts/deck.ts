import { createReadStream } from 'node:fs';
import { basename, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import * as v from 'valibot';
import { reviewDeck } from '../lib/decks/import/index.ts';
import { type Answers, COLUMN_ROLES, LINE_ROLES, VALUE_ROLES } from '../lib/decks/import/result.ts';
import { EXPORT_BYTES } from '../lib/decks/import/size.ts';
import { reason, refusalWords, where } from '../lib/text/import-report.ts';
import { t } from '../lib/text/language.ts';
import { hintsFor } from './deck-hints.ts';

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
  if (!imported.ok) return fail(1, refusalWords(imported.refusal), ...hintsFor(imported.refusal, review));
  const skipped = imported.skipped.map((skip) => ({ where: where(skip), reason: reason(skip) }));
  const headings = lines.filter(({ is }) => is).map(({ id, title, is }) => ({ line: id, text: title, is }));
  console.log(
    JSON.stringify({ ...imported.deck, skipped, unused: imported.unused, headings, encoding }, null, 2),
  );
}

// The process is left to end by itself: `process.exit` would cut off output that a pipe has yet to take.
await main();
