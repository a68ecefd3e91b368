import { webView } from '../../lib/platform/web/view.ts';
import { mount, showNotLoaded } from '../mount.tsx';
import { followDevice } from './device.ts';
import { followInvitations } from './invitations.ts';
import { completeView } from './start-view.ts';

/** The game as a file: its own text, and the invitation that it encloses. */
interface GameFile {
  text: string;
  invitation: string;
}

/** Starts the web page, or the file. Resolves once it is drawn and has all its code, and rejects if that cannot be had. */
export async function startWeb(file?: GameFile): Promise<void> {
  const platform = webView(async () => {
    const [{ Client }] = await Promise.all([import('../../lib/client/client.ts'), completeView()]);
    return (home) => new Client(home);
  });
  const page = new URLSearchParams(location.search).get('page');
  // In Safari a file's tabs cannot hear each other, so the editor would take the room from the game.
  const asFile = file && { gameFile: async () => file.text, onlyFollows: page !== null };
  // The editor, the big table and the floating window were opened by somebody who is past the invitation.
  const enclosed = file && !page && window === top ? file.invitation : '';
  await mount(
    { ...platform, ...asFile },
    { loadInRoom: () => import('./in-room.ts'), page, beforeDrawing: () => followInvitations(enclosed) },
  );
  followDevice();
  try {
    await completeView();
  } catch (error) {
    showNotLoaded();
    throw error;
  }
}
