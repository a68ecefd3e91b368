import './passing-notice.css';
import { X } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../../lib/text/language.ts';
import { IconButton } from '../../parts/button.tsx';
import { Notice } from '../../parts/notice.tsx';
import { focusScreen } from './focus.ts';

interface Props {
  words: string;
  onDismiss(): void;
  children: ComponentChildren;
}

/** A notice that offers something, and can be waved away. */
export function PassingNotice({ words, onDismiss, children }: Props): JSX.Element {
  const dismiss = (): void => {
    focusScreen();
    onDismiss();
  };
  return (
    <Notice words={words}>
      <div class="row offers">
        {children}
        <IconButton icon={X} label={t('common.dismiss')} onClick={dismiss} />
      </div>
    </Notice>
  );
}
