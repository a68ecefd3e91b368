import type { JSX } from 'preact';
import { TAGS } from '../../lib/text/languages.ts';
import { PSEUDO } from '../pseudo-language.ts';
import { adjust, type Controls, controls } from './controls.ts';

const languageNames = new Intl.DisplayNames('en', { type: 'language' });
const languages = Object.fromEntries([...TAGS, PSEUDO.tag].map((tag) => [tag, languageNames.of(tag) ?? tag]));

const SIZES = {
  Narrow: ['320', '640'],
  Popup: ['360', '600'],
  Wide: ['600', '800'],
  'Zoomed to 200%': ['320', '350'],
  Tablet: ['820', '1100'],
  'Shared screen': ['1280', '720'],
};

export function Toolbar(): JSX.Element {
  const { state, width, height } = controls.value;
  const size = `${width},${height}`;
  const resize = (chosen: string): void => {
    const [width, height] = chosen.split(',');
    adjust({ width, height });
  };
  return (
    <header>
      {!state && <Box name="filter" label="Filter" type="search" />}
      <label>
        Size
        <select value={size} onChange={({ currentTarget }) => resize(currentTarget.value)}>
          {Object.entries(SIZES).map(([name, sides]) => (
            <option key={name} value={sides.join()}>
              {name}
            </option>
          ))}
          <option value={size} hidden>
            Other
          </option>
        </select>
      </label>
      <Box name="width" label="Width" type="number" />
      <Box name="height" label="Height" type="number" />
      {!state && (
        <Choice name="zoom" label="Scale" among={{ 33: '33%', 50: '50%', 75: '75%', 100: '100%' }} />
      )}
      <Choice name="theme" label="Theme" among={{ light: 'Light', dark: 'Dark' }} />
      <Choice name="lang" label="Language" among={languages} />
    </header>
  );
}

interface Props {
  name: keyof Controls;
  label: string;
}

function Box({ name, label, type }: Props & { type: 'search' | 'number' }): JSX.Element {
  return (
    <label class={type}>
      {label}
      <input
        {...(type === 'number' ? { type, step: 20 } : { type })}
        value={controls.value[name]}
        onInput={({ currentTarget }) => adjust({ [name]: currentTarget.value })}
      />
    </label>
  );
}

function Choice({ name, label, among }: Props & { among: Record<string, string> }): JSX.Element {
  return (
    <label>
      {label}
      <select
        value={controls.value[name]}
        onChange={({ currentTarget }) => adjust({ [name]: currentTarget.value })}
      >
        {Object.entries(among).map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}
