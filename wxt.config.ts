import { defineConfig } from 'wxt';
import { defaultsFrom } from './scripts/build-defaults.ts';
import { bundling } from './scripts/bundling.ts';
import { languageFiles, manifestLocales } from './scripts/languages.ts';
import { pictureFiles } from './scripts/pictures.ts';
import { addBuildsToShare } from './scripts/to-share.ts';

/** A public key, which fixes an unpacked extension's id, so that moving its folder keeps the user's decks. */
const KEY =
  'MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEA3Rcmxu+sLvLrE9EJMdE8IU/FWw6PxU0iYQYo0cuDhb5jXT+adQuh28yuETtcHjp5E9hLa/7lXMDn2SPI4J8UcQLMxxgG/OyFVgV5EPDC4nu2aUYKZZhVLbRdB2AN2tqIMk6F0yh5oT3o8n8zy1o0a5/3iKE2o7aiFgVvWNyV6A7ZQAEu+DDdYsaqjJk8HKxosrU7VUJpew9AjgeNALj4juTe9V3UTi8rhw0TBByXv7nZ3oGKLwe1Bxk5o2KYaSp9dJVXDD2vWnBZx57HxA5Ia0uo06wPOvxE84MNJOyvZfsY0Kzj21co1tqaU06KsSYmfxsv5xncw8sUayAGemAH1wIDAQAB';

export default defineConfig({
  imports: false,
  vite: bundling,
  // The tests and `npm start` build elsewhere, and so leave the ordinary build alone.
  outDir: process.env.WINDFALL_OUT_DIR ?? '.output',
  manifest: ({ browser }) => ({
    default_locale: 'en',
    name: '__MSG_name__',
    description: '__MSG_description__',
    permissions: ['activeTab', 'scripting', ...(browser === 'firefox' ? [] : ['offscreen'])],
    commands: {
      [browser === 'firefox' ? '_execute_browser_action' : '_execute_action']: {
        // Chromium keeps Alt+Shift+W for itself, and would silently leave this unbound.
        suggested_key: { default: 'Alt+Shift+G' },
        description: '__MSG_openCommand__',
      },
      overlay: { suggested_key: { default: 'Alt+Shift+O' }, description: '__MSG_overlayCommand__' },
    },
    web_accessible_resources: [{ resources: ['overlay.html'], matches: ['<all_urls>'] }],
    ...(browser === 'firefox'
      ? {
          browser_specific_settings: {
            gecko: {
              id: '{6f3c1d0a-52b7-4e8e-9a41-7d2f0c9be513}',
              strict_min_version: '140.0',
              // Mozilla counts whatever leaves the browser, and names and written cards go to the other players.
              data_collection_permissions: {
                required: ['personallyIdentifyingInfo', 'personalCommunications'],
              },
            },
          },
        }
      : { key: KEY, minimum_chrome_version: '120' }),
  }),
  hooks: {
    'build:publicAssets': (_, files) => {
      const made = { ...pictureFiles(), ...languageFiles(), ...manifestLocales() };
      for (const [relativeDest, contents] of Object.entries(made)) files.push({ relativeDest, contents });
      files.push({
        relativeDest: 'defaults.json',
        contents: JSON.stringify(defaultsFrom(process.env), null, 2),
      });
    },
    'build:done': ({ config }) => addBuildsToShare(config.outDir),
  },
});
