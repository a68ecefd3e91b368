import './writing.css';
import { PenLine } from 'lucide';
import type { JSX } from 'preact';
import { useEffect, useId } from 'preact/hooks';
import { t } from '../../../lib/text/language.ts';
import { Icon } from '../../parts/icon.tsx';
import { isOffered } from '../../state/allowed.ts';
import { snapshot } from '../../state/client.ts';
import { openSheet, wantedSheet } from '../../state/sheet.ts';
import { ideaFor, nextIdea } from './ideas.ts';

const IDEA_MS = 8_000;

/** The lobby's invitation to write. Once the host has closed the writing, it leads only to what has been written. */
export function WritingTile(): JSX.Element | null {
  const id = useId();
  useEffect(() => {
    // Somebody who has opened the sheet is thinking about the idea that they pressed.
    const timer = setInterval(() => wantedSheet.peek() ?? nextIdea(), IDEA_MS);
    return () => clearInterval(timer);
  }, []);
  const { count, yours } = snapshot.value.written;
  const isOpen = isOffered('addCard');
  if (!isOpen && yours.length === 0) return null;
  return (
    <div class="writing-tile card red">
      <Icon of={PenLine} size={20} />
      <button type="button" aria-describedby={id} onClick={() => openSheet({ name: 'writing' })}>
        {t(isOpen ? 'writing.title' : 'writing.ourCards')}
      </button>
      <span id={id} class="muted">
        {t('writing.count', { count })}
      </span>
      <span class="muted idea">{isOpen && ideaFor('red')}</span>
    </div>
  );
}
