export const courtesies = {
  'courtesies.anotherPrompt': '{pile, select, red {Another red card} other {Another green card}}',
  'courtesies.swapCard': 'Swap this card',
  'courtesies.swapped': 'You swapped {old} for {fresh}.',
  'courtesies.nothingToSwap': 'The pile has no other card, so you keep that one.',

  // Asides, after the line that says who is awaited.
  'courtesies.invite.guess': 'make your case, and tap a card to guess the pick',
  'courtesies.invite.favour': 'tap a card to vote for the crowd’s favourite',
  'courtesies.yourGuess': 'your guess',
  'courtesies.yourFavourite': 'your favourite',

  // To call it is to guess the judge's pick.
  'courtesies.youCalled': 'You called it!',
  'courtesies.called.named': '{names} called it.',
  'courtesies.called.many': '{namesCount, plural, one {# player} other {# players}} called it.',
  'courtesies.crowd':
    '{titlesCount, plural, one {The crowd’s favourite: {titles}.} other {The crowd’s favourites: {titles}.}}',
  'courtesies.crowdSplit': 'The crowd is split between {cards, plural, one {# card} other {# cards}}.',
  'courtesies.tie':
    '{pile, select, red {A tie, so each of them scores. The extra red cards come from the pile.} other {A tie, so each of them scores. The extra green cards come from the pile.}}',
  'courtesies.readers': 'Who knows the judge',
  'courtesies.reader':
    '{name} called {judge} {right, plural, =1 {once} =2 {twice} =3 {three times} =4 {four times} =5 {five times} =6 {six times} =7 {seven times} =8 {eight times} =9 {nine times} other {# times}}{of, plural, =1 {} =2 { out of two} =3 { out of three} =4 { out of four} =5 { out of five} =6 { out of six} =7 { out of seven} =8 { out of eight} =9 { out of nine} other { out of #}}',

  'courtesies.watching.named': '{namesCount, plural, one {{names} is watching} other {{names} are watching}}',
  'courtesies.watching.many':
    '{namesCount, plural, one {# person is watching} other {# people are watching}}',
  'courtesies.watchers': 'Watchers',

  'courtesies.youWereSkipped': 'You were skipped this round.',
  'courtesies.dealMeIn': 'Deal me back in',
  'courtesies.skipped.named': '{namesCount, plural, one {{names} was skipped} other {{names} were skipped}}',
  'courtesies.skipped.many':
    '{namesCount, plural, one {# player was skipped} other {# players were skipped}}',
  'courtesies.unskip': 'Undo the skip',

  'courtesies.keepPlaying': 'Keep playing',
  // Beside that button.
  'courtesies.playOn.goal': 'with these scores, first to {goal, number}',
  'courtesies.playOn.endless': 'with these scores',

  'courtesies.hear': 'Hear this card',
} as const;
