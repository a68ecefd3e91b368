export const cues = {
  'cues.turnTitle': 'Your turn · Windfall',
  'cues.nobody': 'Mr. Nobody',
  'cues.someone': 'Someone',

  // Old varieties of apple, with a comma between each and the next. A table talks about its bots, so each sounds
  // alike in every language.
  'cues.botNames':
    'Pip,Russet,Bramley,Gala,Cox,Fuji,Pippin,Codlin,Costard,Spartan,Winesap,Baldwin,Idared,Elstar,Melba,Lobo,Topaz,Mutsu,Akane,Boskoop',

  // The card “My Shoes”, while Dana judges.
  'cues.owned': '{judge}’s {thing}',
  'cues.prompt.judge':
    '{opposite, select, true {{judge} is looking for the opposite of {titles}.} other {{judge} is looking for {titles}.}}',
  'cues.prompt.everyone':
    '{opposite, select, true {We’re looking for the opposite of {titles}.} other {We’re looking for {titles}.}}',
  'cues.card': '{title}.',
  'cues.cardWithNote': '{title}. {note}',
  'cues.unclaimed': '{title} takes it. The point waits for its player.',
  'cues.verdict': '{winner} takes it with {title}.',

  'cues.winners': '{namesCount, plural, =0 {The game is over} one {{names} wins!} other {{names} win!}}',
} as const;
