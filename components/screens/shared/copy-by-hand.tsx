import type { JSX } from 'preact';
import { type Phrase, t } from '../../../lib/text/language.ts';
import { CodeBox } from '../../parts/fields.tsx';
import { Sheet } from './sheet.tsx';

/** For a browser that lets the page put nothing on the clipboard. */
export function CopyByHandSheet({ title, words }: { title: Phrase; words: Phrase }): JSX.Element {
  return (
    <Sheet title={title()}>
      <CodeBox label={t('common.copyByHand')} code={words()} />
    </Sheet>
  );
}
