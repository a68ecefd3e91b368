export const lobby = {
  'lobby.locked': 'The room is locked: nobody new can come in.',
  'lobby.youAreIn': 'You’re in! You can invite others too.',
  'lobby.roomCode': 'Room code',
  'lobby.copyInvite': 'Copy invite',
  'lobby.hideCode': 'Hide the code',
  'lobby.showCode': 'Show the code',
  'lobby.hiddenCode': 'The code is hidden',
  'lobby.scan': 'Scan to open the game on a phone',

  'lobby.door.opening': 'Opening the room…',
  'lobby.door.slow':
    'The server that introduces players is slow just now. The code will work as soon as it answers.',
  'lobby.door.open': 'Paste the invite into your call’s chat',
  'lobby.door.down':
    'Can’t reach the server that introduces players, so the code won’t work for now. Bots still do.',
  'lobby.door.none': 'This room uses no server. Each friend pairs with the host through the call’s chat.',

  'lobby.players': 'Players',
  'lobby.atTable': '{seats, number} at the table',
  'lobby.toStart':
    '{missing, plural, =1 {one more to start} =2 {two more to start} =3 {three more to start} =4 {four more to start} other {# more to start}}',
  'lobby.peopleToStart':
    '{missing, plural, =1 {one more person to start} =2 {two more people to start} =3 {three more people to start} other {# more people to start}}',
  'lobby.tags.you': 'you',
  'lobby.tags.host': 'host',
  'lobby.tags.bot': 'bot',
  'lobby.tags.away': 'away',
  'lobby.tags.gone': 'away',
  'lobby.tags.left': 'left',
  'lobby.tags.resting': 'back soon',
  'lobby.tags.watching': 'watching',
  'lobby.tags.relayed': 'by relay',
  'lobby.tags.firstJudge': 'judges first',
  'lobby.tags.fixedJudge': 'always judges',
  'lobby.addBot': 'Add bot',
  'lobby.fillTable': 'Fill the table',
  'lobby.houseRules': 'House rules',
  'lobby.decks': 'Decks',
  'lobby.start': 'Start game',
  'lobby.hostStarts': '{host} starts the game',
  'lobby.length':
    'Roughly {rounds, plural, one {# round} other {# rounds}}, or {minutes, plural, one {# minute} other {# minutes}}',
  'lobby.endless': 'It lasts as long as you like',
  'lobby.threeHint': 'With three, the judge gets only two cards.',
  'lobby.secondCardOn': 'Play two each',
  'lobby.secondCardHint': 'With 8 or more, the game is quicker without second cards.',
  'lobby.secondCardOff': 'Turn them off',

  'lobby.tooFewCards.red':
    'The decks are too small for this table: they need {red, plural, one {# more red card} other {# more red cards}}.',
  'lobby.tooFewCards.green':
    'The decks are too small for this table: they need {green, plural, one {# more green card} other {# more green cards}}.',
  'lobby.tooFewCards.both':
    'The decks are too small for this table: they need {red, plural, one {# more red card} other {# more red cards}} and {green, plural, one {# more green card} other {# more green cards}}.',
} as const;
