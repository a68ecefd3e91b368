import { language } from '../text/language.ts';
import { primaryOf } from '../text/languages.ts';

let isSpeechUnlocked = false;

/** To be called in a tap: iOS ignores speech until some has been asked for in one. */
export function unlockSpeech(): void {
  if (isSpeechUnlocked || typeof speechSynthesis === 'undefined') return;
  const voice = bestLocalVoice();
  if (!voice) return;
  isSpeechUnlocked = true;
  if (speechSynthesis.speaking) return;
  say('', voice);
  // An engine that never finishes saying nothing would hold up all that follows.
  speechSynthesis.cancel();
}

/** With a voice on this device or not at all: the others send their text to a server. One of another language would garble it. */
export async function speak(words: string): Promise<void> {
  const voice = await localVoice();
  if (voice) say(words, voice);
}

/** Cuts short whatever is being said. False if there is no voice. */
export async function speakNow(words: string): Promise<boolean> {
  if (typeof speechSynthesis === 'undefined') return false;
  // With no wait if it can be helped, since iOS speaks only while the tap is being handled.
  const voice = bestLocalVoice() ?? (await localVoice());
  if (!voice) return false;
  speechSynthesis.cancel();
  say(words, voice);
  return true;
}

function say(words: string, voice: SpeechSynthesisVoice): void {
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang }));
}

export async function localVoice(): Promise<SpeechSynthesisVoice | undefined> {
  if (typeof speechSynthesis === 'undefined') return undefined;
  // The list arrives a moment after it is first asked for.
  if (speechSynthesis.getVoices().length === 0) await new Promise((resolve) => setTimeout(resolve, 500));
  return bestLocalVoice();
}

function bestLocalVoice(): SpeechSynthesisVoice | undefined {
  const { tag } = language.value;
  const fluent = speechSynthesis
    .getVoices()
    .filter(({ localService, lang }) => localService && primaryOf(lang) === primaryOf(tag));
  // The region tells Mandarin from Cantonese.
  const exact = fluent.filter(({ lang }) => lang.replace('_', '-').startsWith(tag));
  return exact.find((voice) => voice.default) ?? exact[0] ?? fluent[0];
}
