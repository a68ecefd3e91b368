export const stage = {
  'stage.title': 'The big table',
  'stage.empty': 'The table appears here once you are in a room. It never shows a hand.',
  'stage.join': 'Show the game on this screen',
  'stage.open': 'Use as a big screen',
  // What the others see a television called.
  'stage.name': 'Big screen',

  // The room's code follows, very large.
  'stage.goTo': 'Go to {address} and type',
  'stage.openIt': 'Open Windfall, and type',
  'stage.written': '{count, plural, one {# card of our own so far} other {# cards of our own so far}}',
  'stage.locked': 'The room is locked',
  'stage.noCode': 'Gather round',
  'stage.reconnecting': 'Reconnecting…',

  'stage.oneMore': 'One more to win',
  'stage.cardsSoFar': '{cards, plural, =1 {A first card} other {That makes #}}',
  'stage.loved': 'The table loved {title}',
  'stage.podium': 'Podium',
  'stage.reel': 'The best rounds',
  'stage.playedBy': 'Played by {name}',

  'stage.soundOn': 'Play sound',
  'stage.soundOff': 'Stop sound',
  'stage.fullScreen': 'Full screen',
} as const;
