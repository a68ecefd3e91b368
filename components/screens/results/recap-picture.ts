import { drawingsIn } from '../../../lib/decks/pictures.ts';
import { type Emoji, SYMBOLS } from '../../../lib/decks/symbols.ts';
import { bandsOf, WIDTH } from './keepsake/bands.ts';
import { Brush } from './keepsake/brush.ts';
import { loadMaterials } from './keepsake/materials.ts';
import { type Recap, recapText } from './recap.ts';

/** The keepsake, as a PNG that bears the date of `at`. */
export async function recapPicture(recap: Recap, at: number): Promise<Blob> {
  const drawings = await loadMaterials(drawingsFor(recap), recapText(recap));
  const bands = bandsOf(recap, at);
  const height = Math.ceil(bands.reduce((sum, band) => sum + band.height, 0));
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height });
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('There is no canvas to draw on.');

  pen.fillStyle = '#1b4229';
  pen.fillRect(0, 0, WIDTH, height);
  const brush = new Brush(pen, drawings);
  for (const band of bands) {
    band.draw(brush);
    pen.translate(0, band.height);
  }
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('The picture could not be encoded.'))));
  });
}

function drawingsFor({ players, pairs }: Recap): string[] {
  const symbols: Emoji[] = ['👑', '❤️', ...players.map(({ face }) => face)];
  const faces = pairs.flatMap(({ prompts, answer }) => [...prompts, answer]);
  return [
    ...symbols.map((emoji) => SYMBOLS[emoji]),
    ...faces.flatMap(({ picture }) => (picture ? drawingsIn(picture) : [])),
  ];
}
