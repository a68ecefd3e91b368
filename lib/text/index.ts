// The catalogue: every word that people see. A translation is a folder of the same shape as `en`.
// It is in parts so that a page loads only the parts that it shows.
export * as common from './en/common.ts';
export * as connection from './en/connection.ts';
export * as cues from './en/cues.ts';
export * as decks from './en/decks.ts';
export * as editor from './en/editor.ts';
export * as game from './en/game.ts';
export * as help from './en/help.ts';
export * as home from './en/home.ts';
export * as importer from './en/importer.ts';
export * as lobby from './en/lobby.ts';
export * as manifest from './en/manifest.ts';
export * as menu from './en/menu.ts';
export * as results from './en/results.ts';
export * as rules from './en/rules.ts';
export * as status from './en/status.ts';
