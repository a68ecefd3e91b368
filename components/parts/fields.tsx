import './fields.css';
import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';

interface Props {
  label: string;
  value: string;
  onInput(value: string): void;
  fault?: string;
  placeholder?: string;
  /** Makes it a box of several lines. */
  rows?: number;
  /** Sits after the box. */
  children?: ComponentChildren;
}

export function Field({ label, value, onInput, fault, placeholder, rows, children }: Props): JSX.Element {
  const id = useId();
  const box = {
    id,
    class: 'input grow',
    value,
    placeholder,
    dir: 'auto' as const,
    autocomplete: 'off',
    spellcheck: false,
    'aria-invalid': Boolean(fault),
    'aria-describedby': fault ? `${id}-fault` : undefined,
    onInput: (event: { currentTarget: { value: string } }) => onInput(event.currentTarget.value),
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="row">
        {rows ? <textarea {...box} rows={rows} /> : <input {...box} />}
        {children}
      </div>
      <Fault id={`${id}-fault`}>{fault}</Fault>
    </div>
  );
}

export function Fault({ id, children }: { id?: string; children?: string | false }): JSX.Element | null {
  return children ? (
    <p id={id} class="fault" role="alert">
      {children}
    </p>
  ) : null;
}

/** Text to copy by hand. */
export function CodeBox({ label, code }: { label: string; code: string }): JSX.Element {
  return (
    <label class="field">
      {label}
      <textarea
        class="input"
        dir="auto"
        readOnly
        rows={4}
        value={code}
        onFocus={(event) => event.currentTarget.select()}
      />
    </label>
  );
}

export function Form({ onSubmit, children }: { onSubmit(): void; children: ComponentChildren }): JSX.Element {
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  return (
    <form class="stack" onSubmit={submit}>
      {children}
    </form>
  );
}
