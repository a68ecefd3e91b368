import type { JSX } from 'preact';
import * as text from '../../lib/text/index.ts';
import { Button } from '../parts/button.tsx';
import { Notice } from '../parts/notice.tsx';
import { openPairing } from '../sheets.ts';

/** The way back to a pairing, whose sheet closed with the popup. */
export function PairingNotice(): JSX.Element {
  return (
    <Notice words={text.home.pairing}>
      <Button look="small" onClick={openPairing}>
        {text.home.showPairing}
      </Button>
    </Notice>
  );
}
