import { loadAsset } from '../platform/assets.ts';
import { loadSettings } from '../store/settings.ts';
import { language, languageOf } from '../text/language.ts';
import { bestFor, browsersLanguages, isTag, pathOf, type Tag } from '../text/languages.ts';
import { loadCards } from './card-words.ts';

let wanted: Tag | undefined;

/** For the setting, which may be empty or from a later release. */
export function tagFor(setting: string | null): Tag {
  return isTag(setting) ? setting : bestFor(browsersLanguages());
}

/** False, with nothing changed, if it cannot be had. `withCards` waits for those too, so that all changes at once. */
export async function chooseLanguage(tag: Tag, withCards: boolean): Promise<boolean> {
  wanted = tag;
  const [messages, hasCards] = await Promise.all([messagesOf(tag), !withCards || loadCards(tag)]);
  // The packs are in English already.
  if (!messages || !(hasCards || tag === 'en')) return false;
  // A later choice may have overtaken this one.
  if (wanted === tag && language.peek().tag !== tag) language.value = languageOf(tag, messages);
  return true;
}

function messagesOf(tag: Tag): unknown {
  if (tag === language.peek().tag) return language.peek().messages;
  return tag === 'en' ? {} : loadAsset(pathOf(tag, 'messages'));
}

/** For the extension's pages that have no view. While the client has a room, its views tell it of any change. */
export async function takeStoredLanguage(withCards: boolean): Promise<void> {
  await chooseLanguage(tagFor((await loadSettings()).language), withCards);
}
