export const group = {
  'group.again': 'Same again next week?',
  'group.whyName': 'Keep this link, your cards and the standings.',
  'group.nameIt': 'Name this room',
  'group.rename': 'Rename the room',
  'group.whatItDoes':
    'A room with a name keeps its link from week to week, and whoever of you comes first opens it. It remembers your cards, rules, standings and best-loved plays.',
  'group.whereKept': 'All of it is kept on your own browsers, and on no server.',
  'group.nameField': 'Name of the room',
  'group.nameExample': 'Friday Club',
  'group.nameMissing': 'Type a name for the room first.',
  'group.newEvening': 'This is a new evening. The points from your unfinished game count in the standings.',

  'group.standings': 'Standings',
  'group.leads':
    '{namesCount, plural, one {{names} leads} =2 {{names} lead} other {# people lead}} with {wins, plural, one {# win} other {# wins}}',
  'group.linkStaysGood': 'The same link works next time.',
  'group.allTime': 'All time',
  'group.columns.wins': 'Wins',
  'group.columns.points': 'Points',
  'group.columns.games': 'Games',
  'group.noGames': 'The standings begin with your first game.',
  'group.bestLoved': 'Best-loved plays',
  'group.noneLoved': 'React to a card on the table, and it is remembered here.',
  'group.earlier': 'Earlier evenings',
  'group.evening': '{at, date, medium} at {at, time, short}',
  'group.callback': 'Last time, {titles} went to {answer}',

  'group.invited': 'You’re invited to {name}',
  'group.welcomeBack': 'Welcome back to {name}',
  'group.firstOpens': 'Whoever comes first opens the room.',
  'group.nobodyYet': 'Nobody from {name} is here yet',
  'group.waitForMember': 'Keep this open. You’ll go in as soon as one of them comes.',
  'group.open': 'Open',
  'group.forgetQuestion':
    'Forget {name}? Your place in it, and this browser’s copy of its cards and standings, will be deleted. The others keep theirs.',
} as const;
