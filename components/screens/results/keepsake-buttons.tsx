import { ImageDown, Share2 } from 'lucide';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { phrase, t } from '../../../lib/text/language.ts';
import { Button } from '../../parts/button.tsx';
import { download } from '../../parts/download.ts';
import { toast } from '../../state/messages.ts';
import { loadPictures } from '../../state/pictures.ts';
import { CopyButton } from '../shared/copy-button.tsx';
import { type Recap, recapText } from './recap.ts';
import { canSharePictures, pictureFile, shareOrSave } from './share.ts';

/** Until the confetti has fallen. */
const DRAW_AHEAD_MS = 3_000;

export function KeepsakeButtons({ recapNow }: { recapNow(): Recap }): JSX.Element {
  const canShare = useMemo(canSharePictures, []);
  const drawn = useMemo((): { file?: File } => ({}), [JSON.stringify(recapNow())]);

  async function picture(): Promise<File> {
    drawn.file ??= await draw(recapNow);
    return drawn.file;
  }

  // Safari opens its share sheet only straight after a tap, which leaves no time for fetching and drawing.
  useEffect(() => {
    if (!canShare) return;
    const timer = setTimeout(() => picture().catch(() => {}), DRAW_AHEAD_MS);
    return () => clearTimeout(timer);
  }, [drawn]);

  const handTo = (use: (file: File) => unknown): void =>
    void picture().then(use, () => toast(phrase('results.noPicture')));

  return (
    <div class="row">
      {canShare && (
        <Button look="grow" icon={Share2} onClick={() => handTo(shareOrSave)}>
          {t('results.sharePicture')}
        </Button>
      )}
      <Button look="grow" icon={ImageDown} onClick={() => handTo((file) => download(file.name, file))}>
        {t('results.savePicture')}
      </Button>
      <CopyButton label={phrase('results.copyRecap')} look="grow" words={() => recapText(recapNow())} />
    </div>
  );
}

async function draw(recapNow: () => Recap): Promise<File> {
  // A recap that is made before the index has come lacks its pictures.
  const [{ recapPicture }] = await Promise.all([import('./recap-picture.ts'), loadPictures()]);
  return pictureFile(await recapPicture(recapNow(), Date.now()));
}
