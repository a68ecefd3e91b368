import { cardLostBetween } from '../../lib/client/cards-lost.ts';
import { cuesBetween, inTime } from '../../lib/client/cues.ts';
import { nameOf } from '../../lib/client/names.ts';
import { newsWatcher } from '../../lib/client/news-watcher.ts';
import type { News, Snapshot } from '../../lib/client/snapshot.ts';
import { systemClock } from '../../lib/core/clock.ts';
import { LIMITS } from '../../lib/core/limits.ts';
import type { RequestType } from '../../lib/room/request.ts';
import { youHost } from '../../lib/room/view.ts';
import type { Phrase } from '../../lib/text/language.ts';
import { phrase } from '../../lib/text/language.ts';
import { whyNot } from '../state/allowed.ts';
import { snapshot } from '../state/client.ts';
import { announce, forgetAnnouncement, hasToast, postNews, toast } from '../state/messages.ts';
import { takeAnswer } from '../state/requests.ts';

// Turns what the client reports into what the person is told.

/** When two people press at once, the slower has nothing to be told about these. */
const OVERTAKEN: RequestType[] = ['next', 'playAgain', 'linger', 'guess', 'favour'];

const watchForNews = newsWatcher(systemClock, postNews);

export function hearNews(news: News): void {
  if (news.kind === 'done') takeAnswer(news.request);
  if (news.kind === 'refused') takeAnswer(news.request, news.why);
  const words = wordsFor(news);
  // A new host often comes with other news, which matters more.
  if (words && !(news.kind === 'new-host' && hasToast())) toast(words);
}

export function announceChange(before: Snapshot, after: Snapshot): void {
  if (!after.view) forgetAnnouncement();
  const loss = cardLostBetween(before, after);
  if (loss) toast(loss);
  watchForNews(before, after);
  inTime(cuesBetween(before, after), systemClock, (cues) =>
    announce(cues.flatMap((cue) => cue.words ?? []).join(' ')),
  );
}

function wordsFor(news: News): Phrase | undefined {
  const room = snapshot.value.view?.room;
  switch (news.kind) {
    case 'refused':
      if (OVERTAKEN.includes(news.request) && news.why !== 'paused') return undefined;
      if (news.request === 'setDecks' && news.why === 'deck-full') return wordsFor({ kind: 'decks-too-big' });
      return whyNot(news.why === 'stale' && news.request === 'play' ? 'too-late' : news.why);
    case 'done':
      return undefined;
    case 'nudged':
      return room && phrase('status.nudged', { name: nameOf(room, news.by) });
    case 'rounds-dropped': {
      const { rounds } = news;
      return phrase('status.roundsDropped', {
        count: rounds.length,
        first: rounds[0] ?? 0,
        last: rounds.at(-1) ?? 0,
      });
    }
    case 'new-host':
      if (!room) return undefined;
      return youHost(room)
        ? phrase('status.youHost')
        : phrase('status.newHost', { name: nameOf(room, room.host) });
    default:
      return phrase(`status.news.${news.kind}`, LIMITS);
  }
}
