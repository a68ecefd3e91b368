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

/** By pile, the picture of each title that has left the packs. Hosts of earlier releases still deal them. */
export const retired = read('../pictures/retired.json');
