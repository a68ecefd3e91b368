import { useSignal } from '@preact/signals';
import { Check, Copy } from 'lucide';
import type { JSX } from 'preact';
import type { Phrase } from '../../../lib/text/language.ts';
import { t } from '../../../lib/text/language.ts';
import { Button } from '../../parts/button.tsx';
import { openSheet } from '../../state/sheet.ts';

const CONFIRM_MS = 2_000;

export function CopyButton({
  label,
  words,
  look,
}: {
  label: Phrase;
  words: Phrase;
  look: string;
}): JSX.Element {
  const done = useSignal(false);

  async function copy(): Promise<void> {
    if (!(await putOnClipboard(words()))) {
      openSheet({ name: 'copy-by-hand', title: label, words });
      return;
    }
    done.value = true;
    setTimeout(() => {
      done.value = false;
    }, CONFIRM_MS);
  }

  return (
    <Button look={look} icon={done.value ? Check : Copy} onClick={copy}>
      <span aria-live="polite">{done.value ? t('common.copied') : label()}</span>
    </Button>
  );
}

/** A plain HTTP page has no clipboard API, and a framed or floating one may be refused it. */
async function putOnClipboard(words: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(words);
    return true;
  } catch {
    const fill = (event: ClipboardEvent): void => {
      event.clipboardData?.setData('text/plain', words);
      event.preventDefault();
    };
    document.addEventListener('copy', fill);
    const copied = document.execCommand('copy');
    document.removeEventListener('copy', fill);
    return copied;
  }
}
