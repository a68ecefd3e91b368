import { escapeText } from 'entities';
import type { Plugin } from 'vite';
import { t } from '../lib/text/language.ts';
import type { Translator } from '../lib/text/translator.ts';
import { inEveryLanguage } from './languages.ts';
import { FIRST_IN_OLDEST, OLDEST } from './oldest-browsers.ts';

const PLACE = '<!-- plain words -->';

const { safari, chrome, firefox } = FIRST_IN_OLDEST;
const NEW_ENOUGH = `((${safari}) and (${chrome}) and ((${firefox}) or (not (-moz-appearance: none))))`;

// Styles choose the sentence, since a script may be the very thing that is missing. They are kept from the build's
// lowering, and are written for any browser. The wait is `!important` to outlast the theme's rule for reduced motion.
// Where `display` can be animated, it spares the browser from finding fonts for ten languages meanwhile.
// The game's name fills the wait, in the system's font: ours would take the script's share of a slow link.
const STYLE = `
  .plain-words { display: block; max-width: 26em; margin: 0 auto; padding: 4em 1.5em; font: 1.125rem/1.4 sans-serif }
  .plain-words section + section { margin-top: 1.5em; font-size: 0.875rem }
  #not-loaded { display: none; animation: not-yet 4s !important }
  body:has(> #not-loaded)::before {
    content: "${t('common.appName')}"; display: block; padding-top: 25vh; font: 600 2rem ui-rounded, system-ui, sans-serif; text-align: center
  }
  @keyframes not-yet { from, to { visibility: hidden; display: none } }
  @supports ${NEW_ENOUGH} { #too-old { display: none } #not-loaded { display: block } }
  @supports not ${NEW_ENOUGH} { body > :not(#too-old) { display: none !important } }`;

/** Puts what a page says when the game cannot start in place of its `<!-- plain words -->`. */
export function plainWords(): Plugin {
  // Preact would take over a `div` or a `p` that it found in the body.
  const words = (id: string, sentence: (translator: Translator) => string): string =>
    `<aside id="${id}" class="plain-words">${inEveryLanguage((translator) => escapeText(sentence(translator)))}</aside>`;
  return {
    name: 'plain-words',
    transformIndexHtml: {
      order: 'post',
      handler(html) {
        if (!html.includes(PLACE)) return html;
        const body = [
          words('too-old', (language) => language.text('device.tooOld', OLDEST)),
          words('not-loaded', (language) => language.text('device.notLoaded')),
          '<noscript><style>#not-loaded { display: none !important }</style>',
          words('no-scripts', (language) => language.text('device.noScripts')),
          '</noscript>',
        ];
        return {
          html: html.replace(PLACE, () => body.join('')),
          tags: [{ tag: 'style', children: STYLE, injectTo: 'head' }],
        };
      },
    },
  };
}
