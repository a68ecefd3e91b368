import './option.css';
import { Minus, Plus } from 'lucide';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { IconButton } from './button.tsx';
import { type Obstructable, obstructedBy } from './obstacle.ts';

interface Labelled extends Obstructable {
  name: string;
  line: string;
}

export function Toggle({
  name,
  line,
  on,
  obstacle,
  onChange,
}: Labelled & { on: boolean; onChange(on: boolean): void }): JSX.Element {
  const id = useId();
  return (
    <label class="option">
      <span>
        <strong id={id} dir="auto">
          {name}
        </strong>
        <span id={`${id}-line`} class="muted">
          {line}
        </span>
      </span>
      <input
        type="checkbox"
        class="switch"
        aria-labelledby={id}
        aria-describedby={`${id}-line`}
        checked={on}
        {...obstructedBy(obstacle)}
        onChange={({ currentTarget }) => {
          onChange(currentTarget.checked);
          if (obstacle) currentTarget.checked = on;
        }}
      />
    </label>
  );
}

/** One of a stepper's two buttons. At either end it stays, doing nothing, so that it keeps the keyboard's focus. */
export interface Step extends Obstructable {
  label: string;
  onClick(): void;
}

interface StepperProps extends Omit<Labelled, 'obstacle'> {
  value: string;
  less: Step;
  more: Step;
}

export function Stepper({ name, line, value, less, more }: StepperProps): JSX.Element {
  return (
    <div class="option">
      <span>
        <strong>{name}</strong>
        <span class="muted">{line}</span>
      </span>
      <span class="stepper">
        <IconButton icon={Minus} {...less} />
        <output aria-label={name}>{value}</output>
        <IconButton icon={Plus} {...more} />
      </span>
    </div>
  );
}

/** The steps on either side of the amount, or the amount itself at an end. They are in rising order. */
export function stepsAround(amount: number, steps: number[]): [less: number, more: number] {
  return [steps.findLast((step) => step < amount) ?? amount, steps.find((step) => step > amount) ?? amount];
}
