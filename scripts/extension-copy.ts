import { createHash } from 'node:crypto';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Defaults } from '../lib/platform/defaults.ts';

/** Copies a build and points the copy at other servers. The original stays as it was. */
export function copyExtension(from: string, to: string, defaults: Defaults): void {
  cpSync(from, to, { recursive: true });
  writeFileSync(join(to, 'defaults.json'), JSON.stringify(defaults));
}

/** Chromium's id for an extension: the start of its key's hash, in the letters a to p. */
export function extensionId(folder: string): string {
  const { key } = JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8'));
  const hash = createHash('sha256').update(Buffer.from(key, 'base64')).digest('hex');
  return hash.slice(0, 32).replace(/./g, (digit) => 'abcdefghijklmnop'.charAt(Number.parseInt(digit, 16)));
}
