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
  const isInForce = (): boolean => language.peek().tag === tag;
  const [messages] = await Promise.all([
    tag === 'en' || isInForce() ? {} : loadAsset(pathOf(tag, 'messages')),
    withCards && loadCards(tag),
  ]);
  if (!messages) return false;
  // A later choice may have overtaken this one.
  if (wanted === tag && !isInForce()) language.value = languageOf(tag, messages);
  return true;
}

/** For the extension's pages that have no view. Once the client is in a room, its views tell it of any change. */
export async function takeStoredLanguage(withCards: boolean): Promise<void> {
  await chooseLanguage(tagFor((await loadSettings()).language), withCards);
}
