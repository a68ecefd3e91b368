import { readdirSync, readFileSync } from 'node:fs';

// Each folder is what one release stored and sent. Never edit one: a changed format gets a new folder.
export const FOLDER = 'tests/fixtures/formats';
export const RELEASES = readdirSync(FOLDER);

export function frozen(release) {
  const file = (name) => readFileSync(`${FOLDER}/${release}/${name}`);
  const json = (name) => JSON.parse(file(name));
  const lines = (name) => file(name).toString().trim().split('\n');
  return { file, json, lines };
}
