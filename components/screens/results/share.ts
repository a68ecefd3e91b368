import { download } from '../../parts/download.ts';

export function pictureFile(png: Blob): File {
  return new File([png], 'windfall-recap.png', { type: 'image/png' });
}

export function canSharePictures(): boolean {
  return navigator.canShare?.({ files: [pictureFile(new Blob())] }) ?? false;
}

/** Saves it if the share sheet is refused; but not if the person closed the sheet, or has it open already. */
export async function shareOrSave(file: File): Promise<void> {
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    if (!['AbortError', 'InvalidStateError'].includes((error as Error).name)) download(file.name, file);
  }
}
