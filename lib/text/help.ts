export const steps = [
  {
    title: 'The judge turns up a green card',
    line: 'It has a describing word on it. Everyone takes a turn as judge.',
  },
  {
    title: 'Everyone else plays a red card',
    line: 'Face down. Choose the best match in your hand, or the funniest.',
  },
  {
    title: 'The judge reads them out and picks one',
    line: 'Nobody knows whose is whose, so argue for your favourite.',
  },
  { title: 'Its player keeps the green card', line: 'The first to collect enough of them wins.' },
];
export const myCards =
  'A card that starts with “My” belongs to the judge: while Dana judges, “My Shoes” are Dana’s shoes.';
export const keys = 'Keys: 1 to 9 and 0 choose a card, Enter plays it, and H hides your hand.';

export const welcome = {
  title: 'Welcome to Windfall',
  pin: {
    title: 'Pin it',
    line: 'Click the puzzle piece at the top right of your browser, then the pin beside Windfall.',
  },
  start: { title: 'Start a room', line: 'Click the apple, type your name and press “Start a room”.' },
  invite: {
    title: 'Paste the invite',
    line: 'Put it in your call’s chat. Friends paste it into their Windfall, and you’re all in.',
  },
  tryIt: 'Or start right here',
};
