import { computed, effect } from '@preact/signals';
import { loadCards } from '../../lib/client/card-words.ts';
import { chooseLanguage, tagFor } from '../../lib/client/choose-language.ts';
import { language, phrase } from '../../lib/text/language.ts';
import { isTag, LANGUAGES, type Tag } from '../../lib/text/languages.ts';
import { isInRoom, send, snapshot } from './client.ts';
import { toast } from './messages.ts';
import { platform } from './platform.ts';
import { changeSettings, settings } from './settings.ts';

const wanted = computed(() => tagFor(settings.value.language));
/** A command would wake one for nothing. */
const hasClient = computed(() => snapshot.value.connection !== null);

/** Stored only once it has loaded, so that no other view is sent after what cannot be had. */
export async function changeLanguage(tag: Tag): Promise<void> {
  if ((await take(tag)) && language.peek().tag === tag) await changeSettings({ language: tag });
}

/** Resolves once the first screen can be drawn in it. Outside a room its cards follow, in time for the first hand. */
export async function followLanguage(): Promise<void> {
  let taking: Promise<boolean> | undefined;
  wanted.subscribe((tag) => {
    taking = take(tag);
  });
  await taking;
  // On the web page the client shares a page with a view, and so its language.
  effect(() => {
    const { tag } = language.value;
    if (hasClient.value && isTag(tag) && platform().surface !== 'page') send({ type: 'language', tag });
  });
}

async function take(tag: Tag): Promise<boolean> {
  const isTaken = await chooseLanguage(tag, isInRoom.peek());
  if (isTaken) void loadCards(tag);
  else toast(phrase('settings.language.notLoaded', { name: LANGUAGES[tag].name }));
  return isTaken;
}
