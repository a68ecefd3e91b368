import { Redo2, Undo2 } from 'lucide';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { phrase, t } from '../../../lib/text/language.ts';
import { Button } from '../../parts/button.tsx';
import { toast } from '../../state/messages.ts';
import { canGo, type Direction, go, latest } from './history.ts';

const ICONS = { undo: Undo2, redo: Redo2 };

/** It comes with the first change, and stays. */
export function UndoBar({ changed }: { changed(deckId: string): void }): JSX.Element | null {
  async function travel(direction: Direction): Promise<void> {
    const deckId = await go(direction);
    if (deckId) changed(deckId);
  }

  useEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const direction = shortcutOf(event);
      if (!direction) return;
      event.preventDefault();
      void travel(direction);
    };
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, []);

  if (!canGo('undo') && !canGo('redo')) return null;
  const { step, undid } = latest.value ?? {};
  return (
    <div class="undo panel">
      <p role="status">
        {step && t(`editor.${undid ? 'undone' : 'done'}.${step.deed}`, { name: step.name })}
      </p>
      {(['undo', 'redo'] as const).map((direction) => (
        <Button
          key={direction}
          icon={ICONS[direction]}
          obstacle={canGo(direction) ? undefined : t(`editor.nothingTo.${direction}`)}
          onClick={() =>
            canGo(direction) ? travel(direction) : toast(phrase(`editor.nothingTo.${direction}`))
          }
        >
          {t(`editor.${direction}`)}
        </Button>
      ))}
    </div>
  );
}

function shortcutOf({
  key,
  code,
  ctrlKey,
  metaKey,
  altKey,
  shiftKey,
  isComposing,
  target,
}: KeyboardEvent): Direction | undefined {
  if (!(ctrlKey || metaKey) || altKey || isComposing) return undefined;
  // A box whose text is in no deck keeps the browser's own undo.
  if ((target as Element).matches('.input:not([data-in-deck] *)')) return undefined;
  // Nothing changes unseen behind the picker.
  if ((target as Element).closest('dialog')) return undefined;
  // A keyboard without Latin letters has the shortcuts where an English one does.
  const letter = /^[ -~]$/.test(key) ? key.toUpperCase() : code.replace('Key', '');
  if (letter === 'Z') return shiftKey ? 'redo' : 'undo';
  return letter === 'Y' && ctrlKey ? 'redo' : undefined;
}
