import { strToU8 } from 'fflate';
import { takeAssetsFrom } from '../../lib/platform/assets.ts';
import { language, languageOf } from '../../lib/text/language.ts';
import { languageFiles, messagesIn } from '../../scripts/languages.ts';

/** Serves the languages as a build would. It gives the paths asked for, and those that are `down` cannot be had. */
export function serveLanguages(take = takeAssetsFrom) {
  const files = languageFiles();
  const server = { asked: [], down: [] };
  take((path) => {
    server.asked.push(path);
    return files[path] && !server.down.includes(path) ? strToU8(files[path]) : undefined;
  });
  return server;
}

/** What `say` gives while the messages are in this language. */
export function sayIn(tag, say) {
  const before = language.value;
  language.value = languageOf(tag, messagesIn(tag));
  try {
    return say();
  } finally {
    language.value = before;
  }
}
