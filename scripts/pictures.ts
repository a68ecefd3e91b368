import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';
import { PILES, type Pile, titleKey } from '../lib/decks/card.ts';
import { PACKS } from '../lib/decks/packs.ts';
import { drawingsIn, PICTURE_INDEX, type PictureIndex, pathOf } from '../lib/decks/pictures.ts';
import { SYMBOLS } from '../lib/decks/symbols.ts';
import { filesBeside } from './files-beside.ts';

const SET = '@iconify-json/fluent-emoji-flat';
/** Shipped whole, for people's own cards. Of the rest, only what the game uses. */
const WHOLE_CATEGORIES = ['Activities', 'Animals & Nature', 'Food & Drink'];

interface IconSet {
  width: number;
  height: number;
  icons: Record<string, { body: string }>;
}

const fromSet = <T>(file: string): T => createRequire(import.meta.url)(`${SET}/${file}`);

/** From `pictures/`, which has the choices for each pack, and for retired titles that earlier releases still deal. */
export function pictureIndex(): PictureIndex {
  const packs: Record<Pile, Record<string, string>>[] = [...PACKS, 'retired'].map((id) =>
    JSON.parse(readFileSync(`pictures/${id}.json`, 'utf8')),
  );
  const [red = {}, green = {}] = PILES.map((pile) =>
    Object.fromEntries(
      packs.flatMap((pack) =>
        Object.entries(pack[pile]).map(([title, picture]) => [titleKey(title), picture]),
      ),
    ),
  );
  const { categories } = fromSet<{ categories: Record<string, string[]> }>('metadata.json');
  const names = [
    ...[red, green, SYMBOLS].flatMap((pictures) => Object.values<string>(pictures)).flatMap(drawingsIn),
    ...WHOLE_CATEGORIES.flatMap((category) => categories[category] ?? []),
  ];
  return { names: [...new Set(names)].sort(), red, green };
}

/** By their paths in a build. A name that the set lacks stops the build. */
export function pictureFiles(): Record<string, string> {
  const index = pictureIndex();
  const { width, height, icons } = fromSet<IconSet>('icons.json');
  const drawings = index.names.map((name) => {
    if (!icons[name]) throw new Error(`Fluent Emoji has no picture called “${name}”.`);
    return [
      pathOf(name),
      `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${icons[name].body}</svg>`,
    ];
  });
  return { [PICTURE_INDEX]: JSON.stringify(index), ...Object.fromEntries(drawings) };
}

/** The package holds the licence's name and address, but not its text. */
export function picturesNotice(): string {
  const { name, author, license } = fromSet<{
    name: string;
    author: { name: string };
    license: { url: string };
  }>('info.json');
  const terms = readFileSync('LICENSE', 'utf8').replace(/^Copyright .*/m, `Copyright (c) ${author.name}.`);
  return `==== ${name} (${license.url}) ====\n\n${terms}`;
}

export function pictures(): Plugin {
  return filesBeside('pictures', pictureFiles);
}
