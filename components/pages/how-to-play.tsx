import './pages.css';
import type { JSX } from 'preact';
import * as help from '../../lib/text/help.ts';
import * as text from '../../lib/text/index.ts';
import { Sheet } from '../parts/sheet.tsx';

export function HowToPlay(): JSX.Element {
  return (
    <Sheet title={text.common.howToPlay}>
      <Steps steps={help.steps} />
      <p class="panel">{help.myCards}</p>
      <p class="muted">{help.keys}</p>
    </Sheet>
  );
}

export function Steps({ steps }: { steps: { title: string; line: string }[] }): JSX.Element {
  return (
    <ol class="steps">
      {steps.map(({ title, line }) => (
        <li key={title}>
          <p>
            <strong>{title}</strong> {line}
          </p>
        </li>
      ))}
    </ol>
  );
}
