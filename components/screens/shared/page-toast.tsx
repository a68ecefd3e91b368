import './page-toast.css';
import type { JSX } from 'preact';
import { Toast } from '../../parts/toast.tsx';
import { sharedWords, toastWords } from '../../state/messages.ts';

/** A component of its own, so that a toast redraws nothing else. A `shared` one says nothing that is private. */
export function PageToast({ shared }: { shared?: boolean }): JSX.Element {
  return <Toast words={(shared ? sharedWords : toastWords).value} />;
}
