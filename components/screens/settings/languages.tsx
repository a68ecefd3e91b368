import './languages.css';
import type { JSX } from 'preact';
import { t } from '../../../lib/text/language.ts';
import { entry } from '../../../lib/text/twins.ts';
import { changeSettings, settings } from '../../state/settings.ts';
import { LanguageChoice, LanguageOptions } from '../shared/language-choice.tsx';

export function LanguageSettings(): JSX.Element {
  const { name, line } = entry('settings.secondLanguage');
  return (
    <>
      <div class="option">
        <strong>{t('settings.language.name')}</strong>
        <LanguageChoice />
      </div>
      <div class="option second-language">
        <span>
          <strong>{name}</strong>
          <span class="muted">{line}</span>
        </span>
        <select
          class="input"
          aria-label={name}
          value={settings.value.secondLanguage}
          onChange={({ currentTarget }) => changeSettings({ secondLanguage: currentTarget.value })}
        >
          <option value="judge">{t('settings.secondLanguage.judge')}</option>
          <option value="none">{t('settings.secondLanguage.none')}</option>
          <LanguageOptions />
        </select>
      </div>
    </>
  );
}
