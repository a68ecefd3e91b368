import './pages.css';
import type { JSX } from 'preact';
import * as text from '../../lib/text/index.ts';
import { Sheet } from '../parts/sheet.tsx';

export function HowToPlay(): JSX.Element {
  return (
    <Sheet title={text.menu.howToPlay}>
      <Steps steps={text.help.steps} />
      <p class="panel">{text.help.myCards}</p>
      <p class="muted">{text.help.keys}</p>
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
