import type { Cancel, Clock } from '../../core/clock.ts';
import { type Rate, rateLimit } from '../../core/rate-limit.ts';
import type { Link } from '../../link/link.ts';
import type { CloseReason, SentReason } from '../connection/close-reason.ts';
import { fitToVersion1 } from './fit.ts';
import { type ChannelListener, Inbox } from './inbox.ts';
import { LONGEST_PIECE } from './pieces.ts';
import { type Message, PROTOCOL_VERSION, parseMessage, parseNovelty } from './protocol.ts';

/** A link that carries only well-formed messages at a decent rate, and notices when the other end dies. */
export interface Channel {
  send(message: Message): void;
  /** The listener hears nothing more. */
  close(why?: SentReason): void;
  /** Replaces the listener. With none, messages are held for the next. */
  listen(listener: ChannelListener | null): void;
}

/** Pings are most of what an idle room costs. */
const PING_MS = 2_000;
/** Two timers in a row: when this browser is the one that froze, it hears what has queued up before it blames anybody. */
const SILENCE_MS = { suspect: 4_500, confirm: 1_000 };
/** Release 1 sends only long pieces, and its pings queue behind them. */
const LONG_PIECE_MS = 60_000;
/** So they do behind a first view, which in a full room that is coming back shares the uplink with 30 others. */
const FIRST_VIEW_MS = 20_000;
const MOST_HELD = 64;

/** A host passes on what everybody does, and decks too, so whoever dials one puts up with more. */
export const FROM_CALLER: Rate = { burst: 150, perSecond: 30 };
export const FROM_CALLEE: Rate = { burst: 5_000, perSecond: 1_000 };
/** A long message counts as several. */
const LENGTH_PER_MESSAGE = 8_000;

export function openChannel(link: Link, clock: Clock, rate: Rate): Channel {
  const inbox = new Inbox();
  const allowed = rateLimit(clock, rate);
  // Direct links ping together, which wakes the browser once. If relayed ones did, every room would hit the relay at once.
  const beatPhase = link.relayed ? clock.now() % PING_MS : 0;
  let open = true;
  let peerVersion = PROTOCOL_VERSION;
  let patienceMs = SILENCE_MS.suspect;
  let pingAt = 0;
  let stopPinging = keepPinging();
  let stopWatching = watchForSilence();

  function send(message: Message): void {
    if (!open) return;
    if (message.t === 'join') listenFor(FIRST_VIEW_MS);
    if (message.t === 'want' && peerVersion === 1) listenFor(LONG_PIECE_MS);
    const fitted = peerVersion === 1 ? fitToVersion1(message) : message;
    if (fitted) link.send(JSON.stringify(fitted));
    else queueMicrotask(() => doWithout(message));
  }

  /** Nobody may be left waiting on a message that the peer's release could not be told. */
  function doWithout(message: Message): void {
    if (message.t === 'ask') inbox.put({ t: 'done', id: message.id, refusal: 'not-allowed' });
    else if (message.t === 'view' || message.t === 'join') lose('update', 'update');
  }

  function shut(reason?: SentReason): void {
    if (reason) send({ t: 'bye', why: reason });
    open = false;
    stopPinging();
    stopWatching();
    link.close();
  }

  function lose(why: CloseReason, reason?: SentReason): void {
    if (!open) return;
    shut(reason);
    inbox.lose(why);
  }

  function keepPinging(inMs = PING_MS - ((clock.now() - beatPhase) % PING_MS)): Cancel {
    pingAt = clock.now() + inMs;
    return clock.after(inMs, () => {
      stopPinging = keepPinging();
      send({ t: 'ping' });
    });
  }

  function watchForSilence(): Cancel {
    return clock.after(patienceMs, () => {
      stopWatching = clock.after(SILENCE_MS.confirm, () => lose('silent'));
    });
  }

  function listenFor(ms: number): void {
    patienceMs = ms;
    stopWatching();
    stopWatching = watchForSilence();
  }

  /** A newer release may know more. What it says counts as a ping, and what it asks is declined. */
  function passOver(data: unknown): Message | undefined {
    const { t, id } = parseNovelty(data) ?? {};
    if (t === 'ask' && id) send({ t: 'done', id, refusal: 'not-allowed' });
    return t === undefined ? undefined : { t: 'ping' };
  }

  link.listen({
    closed: () => lose('dropped'),
    data(data) {
      const message = parseMessage(data) ?? (peerVersion > PROTOCOL_VERSION ? passOver(data) : undefined);
      const isLastPiece = message?.t === 'piece' && message.text.length < LONGEST_PIECE;
      const isAnswer = patienceMs === FIRST_VIEW_MS && (message?.t === 'view' || message?.t === 'knocking');
      listenFor(isLastPiece || isAnswer ? SILENCE_MS.suspect : patienceMs);
      // A hidden page with no WebRTC gets one timer a minute, but only while each is set by the last.
      if (link.relayed) {
        stopPinging();
        stopPinging = keepPinging(pingAt - clock.now());
      }
      if (message?.t === 'hello') peerVersion = message.version;
      if (!message) lose('garbled', 'malformed');
      else if (!allowed(Math.ceil(String(data).length / LENGTH_PER_MESSAGE))) lose('garbled', 'flooding');
      else if (message.t === 'bye') lose(message.why);
      else if (message.t !== 'ping' && inbox.put(message) > MOST_HELD) lose('garbled', 'flooding');
    },
  });

  return {
    send,
    listen: (listener) => inbox.listen(listener),
    close(why) {
      inbox.close();
      if (open) shut(why);
    },
  };
}

/** The two ends between a host and its own seat, which cannot go silent and need no checking. */
export function localChannels(): [Channel, Channel] {
  const end = (mine: Inbox, theirs: Inbox): Channel => ({
    send: (message) => queueMicrotask(() => theirs.put(message)),
    listen: (listener) => mine.listen(listener),
    close(why) {
      mine.close();
      queueMicrotask(() => theirs.lose(why ?? 'dropped'));
    },
  });
  const [one, other] = [new Inbox(), new Inbox()];
  return [end(one, other), end(other, one)];
}
