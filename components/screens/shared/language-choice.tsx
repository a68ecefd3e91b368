import './language-choice.css';
import { Languages } from 'lucide';
import type { JSX } from 'preact';
import { language, t } from '../../../lib/text/language.ts';
import { isTag, LANGUAGES, TAGS } from '../../../lib/text/languages.ts';
import { Icon } from '../../parts/icon.tsx';
import { changeLanguage } from '../../state/language.ts';

/** Somebody who cannot read the present language finds it by its sign, and their own by its name. */
export function LanguageChoice(): JSX.Element {
  const { tag } = language.value;

  async function choose(list: HTMLSelectElement): Promise<void> {
    const chosen = list.value;
    if (isTag(chosen)) await changeLanguage(chosen);
    // It may not have loaded.
    if (list.value === chosen) list.value = language.peek().tag;
  }

  return (
    <span class="language-choice">
      <Icon of={Languages} size={18} />
      <span aria-hidden="true">{isTag(tag) && LANGUAGES[tag].name}</span>
      <select
        aria-label={t('settings.language.name')}
        value={tag}
        onChange={({ currentTarget }) => choose(currentTarget)}
      >
        <LanguageOptions />
      </select>
    </span>
  );
}

export function LanguageOptions(): JSX.Element {
  return (
    <>
      {TAGS.map((tag) => (
        <option key={tag} value={tag} lang={tag}>
          {LANGUAGES[tag].name}
        </option>
      ))}
    </>
  );
}
