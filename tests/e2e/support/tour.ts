import { playUntil, playWhile } from './play.ts';

/** Plays an evening, and stops at every screen to call `visit(name, page)`. */
export async function tour(friends, visit, options) {
  const [dana, sam, priya] = await Promise.all([0, 1, 2].map(() => friends.player(options)));
  const players = [dana, sam, priya];
  const sheet = async (name, player, open) => {
    await open();
    await player.page.getByRole('dialog').waitFor();
    await visit(name, player.page);
    await player.press('Close');
  };
  const tab = async (name, player, page, ready) => {
    const view = player.page;
    await player.openView(`tab.html?page=${page}`);
    await ready(player);
    await visit(name, player.page);
    await player.page.close();
    player.page = view;
    await view.bringToFront();
  };

  await tab('welcome', dana, 'welcome', () => dana.sees('Pin it'));
  await dana.button('Start a room').waitFor();
  await visit('home', dana.page);
  await sheet('how-to-play', dana, () => dana.press('How to play'));
  await sheet('settings', dana, async () => {
    await dana.menu('Settings');
    await dana.press('Check my connection');
    await dana.sees('This tests your own side');
  });
  await sheet('pairing-guest', dana, () =>
    dana.menu('Pair without a server').then(() => dana.sees('swap two short codes')),
  );
  await sam.tryToJoin('K7QM-4XRP');
  await sam.sees('Looking for the room');
  await visit('joining', sam.page);
  await sam.sees('Nobody has answered yet');
  await visit('no-room', sam.page);
  await sam.press('Cancel');

  const code = await dana.startRoom();
  for (const guest of [sam, priya]) await guest.join(code);
  await dana.press('Add bot');
  await dana.sees('4 at the table');
  await visit('lobby', dana.page);
  await sheet('writing', sam, async () => {
    await sam.press('Write a card');
    await sam.box('Title').fill('Priya’s Lemon Cake');
    await sam.press('Add card');
    await sam.button('Edit Priya’s Lemon Cake').waitFor();
    await sam.box('Title').fill('Dad’s Socks');
    await sam.page.getByText('Write another?').first().waitFor({ state: 'detached' });
  });
  await visit('lobby-guest', sam.page);
  await sheet('house-rules', dana, () => dana.press('House rules'));
  await sheet('decks', dana, () => dana.press('Decks'));
  await sheet('profile', sam, () => sam.menu('Name and face').then(() => sam.button('Flamingo').waitFor()));
  await sheet('player', dana, () => dana.items('Players').nth(1).click());
  await dana.menu('Pair without a server');
  await dana.button('Copy for the chat').waitFor();
  await visit('pairing-host', dana.page);
  await dana.press('Stop pairing');
  await tab('import', dana, 'decks', async () => {
    await dana.press('Import');
    await dana
      .box('Or paste cards here')
      .fill(
        'Book club\nRed:\nThe Chapter Nobody Read - We all loved it.\nPriya’s Lemon Cake\nPriya’s lemon cake\nGreen:\nOverdue - late, tardy, belated',
      );
    await dana.press('Read these cards');
    await dana.sees('1 skipped');
  });
  await tab('editor', dana, 'decks', async () => {
    await dana.press('Import');
    await dana.page.getByLabel('Choose a file').setInputFiles('public/packs/food.json');
    await dana.press('Save as a new deck');
    await dana.button('Export CSV').waitFor();
  });

  await dana.judgeFirst();
  await dana.setGoal(3);
  await dana.press('Start game');
  await priya.playCard();
  await sam.items('Your hand').nth(2).click();
  await visit('playing', sam.page);
  await visit('waiting', dana.page);
  await sheet('invite', sam, () => sam.press('Invite'));
  await sheet('menu', dana, () => dana.press('Menu'));
  await sam.press('Play this card');
  await dana.press('Turn one');
  await sam.press('Laugh');
  await dana.press('Turn one');
  await sam.items('Table').nth(1).locator('.note').waitFor();
  await visit('reading', sam.page);
  await tab('big-table', priya, 'table', () => priya.sees('is reading them out'));
  await dana.press('Turn all over');
  await dana.button('Pick this card').waitFor();
  await dana.items('Table').nth(2).click();
  await dana.press('Set aside');
  await dana.items('Table').first().click();
  await visit('picking', dana.page);
  await dana.press('Pick this card', 'Next round');
  await sam.sees('Round 2');
  await playWhile(players, async () => !/Round [3-9]/.test(await dana.heading()));
  await playUntil(players, 'Next round', 'Play again');
  if ((await dana.mainButton()) === 'Next round') await dana.press('Hold on');
  await priya.scores();
  await visit('verdict', priya.page);
  await sheet('history', dana, () => dana.menu('History').then(() => dana.sees('Game 1')));
  await dana.menu('Pause the game');
  await sam.sees('The game is paused');
  await visit('paused', sam.page);
  await sam.press('Resume');
  await playUntil(players, 'Play again');
  await sam.button('Save picture').waitFor();
  await visit('winner', sam.page);
  await priya.press('Leave');
  await priya.button('Go back in').waitFor();
  await visit('home-again', priya.page);
  await dana.signal('SIGKILL');
  await sam.sees('The host isn’t answering');
  await visit('stranded', sam.page);
}
