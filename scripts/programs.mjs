import { spawnSync } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';

/** @param {string} path */
function canRun(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function findProgram(...names) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin', '/sbin'];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(canRun);
}

/**
 * @param {string} setting
 * @returns {string | undefined}
 */
function namedIn(setting) {
  const named = process.env[setting];
  if (!named) return undefined;
  const path = canRun(named) ? named : findProgram(named);
  if (!path) throw new Error(`${setting} is set to “${named}”, but no program is there.`);
  return path;
}

/** Branded Chrome is not looked for: it ignores --load-extension. */
export function findChromium() {
  return (
    namedIn('WINDFALL_CHROMIUM') ??
    findProgram('chromium', 'chromium-browser') ??
    ['/Applications/Chromium.app/Contents/MacOS/Chromium', downloadedChromium()].find(canRun)
  );
}

export function findFirefox() {
  return (
    namedIn('WINDFALL_FIREFOX') ??
    findProgram('firefox-esr', 'firefox') ??
    ['/Applications/Firefox.app/Contents/MacOS/firefox'].find(canRun)
  );
}

/** @returns {string} */
function downloadedChromium() {
  return createRequire(import.meta.url)('playwright-core').chromium.executablePath();
}

/**
 * Other systems come with fonts for every script.
 * @param {string[]} languages
 */
export function hasFontsFor(...languages) {
  const covers = (/** @type {string} */ language) =>
    spawnSync('fc-list', [`:lang=${language}`]).stdout?.length > 0;
  return process.platform !== 'linux' || languages.every(covers);
}

export function hasDisplay() {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}
