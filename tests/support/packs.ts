import { readdirSync, readFileSync } from 'node:fs';

const read = (path) => JSON.parse(readFileSync(new URL(`../../public/${path}`, import.meta.url), 'utf8'));

/** The built-in packs, by id. */
export const packs = Object.fromEntries(
  readdirSync(new URL('../../public/packs', import.meta.url)).map((file) => [
    file.replace('.json', ''),
    read(`packs/${file}`),
  ]),
);

export const tastes = read('tastes.json');
