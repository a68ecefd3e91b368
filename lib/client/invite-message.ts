import { hasTurn, type IceServer, type Servers } from '../link/servers.ts';
import { FILE_NAME } from '../platform/game-file.ts';
import { spellCode } from '../room/code.ts';
import { inviteKey, inviteLink, markedKey } from '../room/invite.ts';
import { language, t } from '../text/language.ts';

/** What the strictest of the calls' chats, Meet's, takes in one message. */
export const CHAT_LIMIT = 500;

export interface InviteMessage {
  words: string;
  /** '' where there is no web page. */
  link: string;
}

/** For the call's chat. `servers` is null for the public ones. A group's name gives way, and then all STUN servers but one. */
export function inviteMessage(
  code: string,
  servers: Servers | null,
  pageUrl: string,
  name?: string,
): InviteMessage {
  const link = pageUrl && inviteLink(pageUrl, code, servers, name);
  const key = language.value.tag === 'en' ? inviteKey(code, servers) : markedKey(code, servers);
  const words = link
    ? t('invite.withLink', { link, code: spellCode(code) })
    : t('invite.withFile', { file: FILE_NAME, key });
  if (words.length > CHAT_LIMIT && name) return inviteMessage(code, servers, pageUrl);
  if (words.length <= CHAT_LIMIT || !servers || hasTurn(servers)) return { words, link };
  const ice = withoutLastAddress(servers.ice);
  return ice.length > 0 ? inviteMessage(code, { ...servers, ice }, pageUrl) : { words, link };
}

function withoutLastAddress(ice: IceServer[]): IceServer[] {
  const urls = ice.at(-1)?.urls.slice(0, -1) ?? [];
  return [...ice.slice(0, -1), ...(urls.length > 0 ? [{ urls }] : [])];
}
