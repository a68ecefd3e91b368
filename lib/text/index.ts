// This folder is the catalogue: every word that people see. A translation replaces the folder.
// These are the parts that a game needs. The rest are imported where they are used, and so load only then.
export * as common from './common.ts';
export * as cues from './cues.ts';
export * as game from './game.ts';
export * as home from './home.ts';
export * as lobby from './lobby.ts';
export * as results from './results.ts';
export * as rules from './rules.ts';
export * as status from './status.ts';
