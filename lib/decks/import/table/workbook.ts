import { strFromU8, type UnzipFileInfo, unzipSync, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { LIMITS } from '../../../core/limits.ts';
import type { Refusal } from '../result.ts';
import type { Content } from '../text.ts';

/** The most cards, with long notes and ten columns, unpack to less than this. */
const UNPACKED_BYTES = 60_000_000;
// The reader fills every gap before a cell, so one value far out would cost gigabytes.
const FAR_CELL = /[<:]c [^<>]*?r="(?:[A-Z]{3,}\d+|[A-Z]+\d{6,})"[^<>/]*>|\br="[A-Z]*\d{8}/;

/** Nothing, unless this is an Excel workbook within the limit of a file's size. */
export async function openWorkbook(input: Uint8Array | string): Promise<Content | Refusal | undefined> {
  if (typeof input === 'string' || input[0] !== 0x50 || input.length > LIMITS.deckBytes) return undefined;
  let size = 0;
  const filter = ({ name, originalSize }: UnzipFileInfo): boolean => {
    if (!/\.(?:xml|rels)$/.test(name)) return false;
    size += originalSize;
    return size <= UNPACKED_BYTES;
  };
  try {
    const parts = unzipSync(input, { filter });
    if (size > UNPACKED_BYTES || Object.values(parts).some((part) => FAR_CELL.test(strFromU8(part))))
      return { kind: 'big-workbook', limit: UNPACKED_BYTES };
    // Stored flat, or the reader would unpack it in a worker of its own, which the page's policy forbids.
    const read = await readXlsxFile(zipSync(parts, { level: 0 }).buffer);
    const sheets = read.map(({ sheet, data }) => ({
      name: sheet,
      rows: data.flatMap((row, at) => (row.some(shown) ? { number: at + 1, cells: row.map(shown) } : [])),
    }));
    return { text: '', sheets: sheets.filter(({ rows }) => rows[0]) };
  } catch {
    return undefined;
  }
}

function shown(cell: unknown): string {
  return String((cell instanceof Date ? cell.toJSON()?.replace(/T00:00:00.*|:\d\d\..*/, '') : cell) ?? '');
}
