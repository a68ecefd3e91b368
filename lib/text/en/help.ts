export const help = {
  'help.steps.turn.name': 'The judge turns up a green card',
  'help.steps.turn.line': 'It has a describing word on it. Everyone takes a turn as judge.',
  'help.steps.play.name': 'Everyone else plays a red card',
  'help.steps.play.line': 'Face down. Choose the best match in your hand, or the funniest.',
  'help.steps.pick.name': 'The judge reads them out and picks one',
  'help.steps.pick.line': 'Nobody knows whose is whose, so argue for your favourite.',
  'help.steps.keep.name': 'Its player keeps the green card',
  'help.steps.keep.line': 'The first to collect enough of them wins.',
  'help.myCards':
    'A card that starts with “My” belongs to the judge: while Dana judges, “My Shoes” are Dana’s shoes.',
  'help.keys':
    'Keys: 1 to 9 and 0 choose a card, Enter plays it or goes on to the next round, and H hides your hand.',

  'help.welcome.title': 'Welcome to Windfall',
  'help.welcome.pin.name': 'Pin it',
  'help.welcome.pin.line':
    'Click the puzzle piece at the top right of your browser, then the pin beside Windfall.',
  'help.welcome.start.name': 'Start a room',
  'help.welcome.start.line': 'Click the apple, type your name and press “Start a room”.',
  'help.welcome.invite.name': 'Paste the invite',
  'help.welcome.invite.line':
    'Put it in your call’s chat, with the game as a file or a link. Your friends install nothing.',
  'help.welcome.tryIt': 'Or start right here',

  'help.table.title': 'Your call would be here',
  'help.table.twoPlayers': 'Windfall sits beside it. To try it, be two players: one in each window.',
  'help.table.host.name': 'Host in one window',
  'help.table.host.line': 'Type a name, start a room and copy the invite.',
  'help.table.join.name': 'Join from the other',
  'help.table.join.line': 'Type another name, and paste the invite.',
  'help.table.deal.name': 'Deal',
  'help.table.deal.line': 'Fill the table with bots, and start the game.',
} as const;
