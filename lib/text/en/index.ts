import { changes } from './changes.ts';
import { common } from './common.ts';
import { connection } from './connection.ts';
import { courtesies } from './courtesies.ts';
import { cues } from './cues.ts';
import { decks } from './decks.ts';
import { device } from './device.ts';
import { editor } from './editor.ts';
import { game } from './game.ts';
import { group } from './group.ts';
import { help } from './help.ts';
import { home } from './home.ts';
import { importer } from './importer.ts';
import { invite } from './invite.ts';
import { lobby } from './lobby.ts';
import { manifest } from './manifest.ts';
import { menu } from './menu.ts';
import { relay } from './relay.ts';
import { results } from './results.ts';
import { rules } from './rules.ts';
import { settings } from './settings.ts';
import { stage } from './stage.ts';
import { status } from './status.ts';
import { writing } from './writing.ts';

/** Every word that people see, as ICU messages. A key begins with the name of its file. */
export const messages = {
  ...changes,
  ...common,
  ...connection,
  ...courtesies,
  ...cues,
  ...decks,
  ...device,
  ...editor,
  ...game,
  ...group,
  ...help,
  ...home,
  ...importer,
  ...invite,
  ...lobby,
  ...manifest,
  ...menu,
  ...relay,
  ...results,
  ...rules,
  ...settings,
  ...stage,
  ...status,
  ...writing,
};
