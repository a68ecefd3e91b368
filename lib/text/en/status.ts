export const status = {
  'status.endings.absent':
    'No room answered to that code. Check it with the host, and that their room is still open.',
  'status.endings.wrong-code': 'That code is out of date. Ask the host for a new invite.',
  'status.endings.broker-down': 'Can’t reach the server that introduces players. Check your internet.',
  'status.endings.blocked': 'The room is there, but a network between you and the host blocks the way.',
  'status.endings.locked': 'The host has locked the room. Ask them to unlock it, then try again.',
  'status.endings.seats-full': 'The room is full: all {seats, number} seats are taken.',
  'status.endings.watchers-full':
    'The room already has {watchers, number} watchers, which is all that it holds.',
  'status.endings.too-few-cards': 'This game has too few cards to deal another hand.',
  'status.endings.removed': 'The host has removed you from the room.',
  'status.endings.declined': 'The host didn’t let you in.',
  'status.endings.replaced': 'You’re now in that room from another window.',
  'status.endings.update':
    'The room uses a rule that your Windfall doesn’t know yet. Update it, then join again.',
  'status.endings.closed': 'The host has closed the room.',
  'status.endings.idle': 'The room closed itself after an hour of quiet.',
  'status.endings.expired': 'The room couldn’t be found for half an hour.',

  'status.refusals.stale': 'That round has moved on.',
  'status.refusals.paused': 'The game is paused.',
  'status.refusals.not-now': 'That can’t be done just now.',
  'status.refusals.not-allowed': 'The rules of this game don’t allow that.',
  'status.refusals.not-judge': 'Only the judge can do that.',
  'status.refusals.not-host': 'Only the host can do that.',
  'status.refusals.judging': 'You’re the judge now, so you keep your card.',
  'status.refusals.sitting-out': 'You play again from the next round.',
  'status.refusals.watching': 'You’re only watching.',
  'status.refusals.no-such-card': 'That card isn’t there any more.',
  'status.refusals.no-such-player': 'They have already gone.',
  'status.refusals.too-late': 'Too late! That card stays in your hand.',
  'status.refusals.already-played': 'You have played all that you may this round.',
  'status.refusals.already-swapped': 'You have had your fresh hand this game.',
  'status.refusals.race-is-final': 'In a race, a played card stays played.',
  'status.refusals.blank-is-empty': 'Write something on the card first.',
  'status.refusals.face-down': 'Turn every card over first.',
  'status.refusals.own-card': 'You can’t choose your own card.',
  'status.refusals.too-soon': 'Give them a little longer.',
  'status.refusals.not-awaited': 'Nobody is waiting for them now.',
  'status.refusals.seats-full': 'The room is full: all {seats, number} seats are taken.',
  'status.refusals.watchers-full':
    'The room already has {watchers, number} watchers, which is all that it holds.',
  'status.refusals.too-few-seats': 'A game needs three people, or four seats with bots.',
  'status.refusals.too-few-cards': 'There are too few cards for that.',
  'status.refusals.rules-clash': 'Two of the house rules can’t go together.',
  'status.refusals.cannot-host': 'They can’t take over just now: the others would not be able to reach them.',
  'status.refusals.not-connected': 'That has to wait until you’re connected again.',
  'status.refusals.not-skipped': 'They are in this round already.',
  'status.refusals.once-a-round': 'That can be done once a round.',
  'status.refusals.older-release': 'Somebody here has an older Windfall, which can’t play that way.',
  'status.refusals.only-in-lobby': 'That can be changed only in the lobby.',
  'status.refusals.goal-reached': 'Somebody has that many already.',
  'status.refusals.relay-in-use': 'Somebody here is connected through the relay, and would be cut off.',
  'status.refusals.deck-closed': 'The host isn’t taking new cards.',
  'status.refusals.deck-full': 'A room keeps {roomCards, number} cards of its own, and this one is full.',
  'status.refusals.too-many-struck':
    'A table can strike {strikes, number} cards of a colour. Go back to the lobby to strike more.',
  'status.refusals.card-exists': 'That card is already in the decks.',

  'status.troubles.searching': 'Lost touch with the host. Reconnecting…',
  'status.troubles.cut-off': 'The others are still playing, but you can’t reach the host. Trying again…',
  'status.troubles.stranded': 'The host isn’t answering. Wait for them, or take over the game yourself.',
  'status.troubles.broker-down': 'Can’t reach anyone. Check your internet: Windfall keeps trying.',
  'status.troubles.unpaired':
    'Lost the link to the host. Ask whoever is hosting for a new pairing code, or continue without them and host it yourself.',

  'status.troubles.no-decks':
    'The host isn’t answering, and you don’t have all the cards yet. Wait for them, or go back to the lobby with other cards.',
  'status.cutOff':
    'Everyone went quiet at once, so it’s probably your own connection. Check your internet: Windfall keeps trying.',

  'status.wait': 'Wait',
  'status.waiting': 'Waiting for the host to come back…',
  'status.continueAlone': 'Continue without them',
  'status.pairAgain': 'Pair again',
  'status.needCodes': '{names} can only come back with a new pairing code from you.',

  'status.roundsDropped':
    'The room was split, and the other table stands. {count, plural, =0 {What you did apart was dropped.} one {Round {first, number} was dropped, but you can still read it in History.} other {Rounds {first, number} to {last, number} were dropped, but you can still read them in History.}}',
  'status.news.caught-up': 'Others had played further, so the room has caught up with their scores.',
  'status.news.seat-given-away':
    'Your seat went to somebody else while you were away, so you have a new one.',
  'status.news.deck-kept': 'Kept. It’s among your decks now.',
  'status.news.deck-not-kept':
    'That deck couldn’t be kept. It may still be on its way, or your disk may be full.',
  'status.news.deck-unavailable': 'One of those decks couldn’t be opened, so it was left out.',
  'status.news.decks-too-big':
    'That is too much for one room: the limit is {decks, number} decks, and 30 MB in all.',
  'status.newHost': '{name} is hosting now.',
  'status.youHost': 'You’re hosting now.',
  'status.nudged': '{name} gives you a nudge 👉',

  'status.notSaving':
    'Your browser can’t save this room: it may block site data, or its disk may be full. The game goes on, but a restart may lose your seat.',
  'status.gettingDecks': 'Getting the cards…',
  'status.othersGettingDecks.named':
    '{namesCount, plural, one {{names} is} other {{names} are}} still getting the cards, and will join in then.',
  'status.othersGettingDecks.many':
    '{namesCount, plural, one {# player is} other {# players are}} still getting the cards, and will join in then.',
  'status.starting.named': 'The game starts when the cards have reached {names}.',
  'status.starting.many':
    'The game starts when the cards have reached {namesCount, plural, one {# more player} other {# more players}}.',
  'status.startWithout': 'Start without them',
  'status.reported': '{name} was removed while you were not there.',
  'status.reportedKnock': '{name} wants to come in, but was removed while you were not there.',
  'status.letStay': 'Let stay',
  'status.remove': 'Remove',

  'status.dispute.alone': '{name} played on alone. Which scores should stand?',
  'status.dispute.further': '{name} was in a game that got further. Which scores should stand?',
  'status.dispute.ours': 'Here',
  'status.dispute.theirs': 'With {name}',
  'status.dispute.place': 'Game {game, number, ::group-off}, round {round, number, ::group-off}',
  'status.dispute.lobby': 'In the lobby',
  'status.dispute.keep': 'Keep ours',
  'status.dispute.take': 'Use theirs',
  'status.withTable':
    'Your game got further than the host’s. They are being asked which scores should stand.',
  'status.giveWay': 'Go in with their scores',

  'status.knock': '{name} wants to come in.',
  'status.letIn': 'Let in',
  'status.turnAway': 'Turn away',

  'status.paused': 'The game is paused.',
  'status.resume': 'Resume',
  'status.alone': 'Everyone else is away from the table. The game waits for them.',
  'status.playWithBots': 'Play on with bots',
  'status.short': 'Too few players to go on. The game waits.',
  'status.resting': 'The table is going on without you.',
  'status.awaitedBack': 'The game is waiting for you.',
  'status.idle':
    'You missed {missed, plural, one {# turn} other {# turns}} running, so the table is going on without you.',
  'status.idleAwaited':
    'You missed {missed, plural, one {# turn} other {# turns}} running, and were sat out. The game is waiting for you.',
  'status.back': 'I’m back',
  'status.watching': 'You’re watching.',
  'status.takeSeat': 'Take a seat',
} as const;
