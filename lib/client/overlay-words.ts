import { language, t } from '../text/language.ts';
import type { OverlayWords } from '../text/overlay.ts';
import { takeStoredLanguage } from './choose-language.ts';

export async function overlayWords(): Promise<OverlayWords> {
  await takeStoredLanguage(false);
  return {
    lang: language.value.tag,
    name: t('manifest.name'),
    move: t('manifest.overlayMove'),
    resize: t('manifest.overlayResize'),
    collapse: t('manifest.overlayCollapse'),
    behind: t('manifest.overlayBehind'),
    close: t('manifest.overlayClose'),
  };
}
