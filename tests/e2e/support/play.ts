import { setTimeout as sleep } from 'node:timers/promises';

const STUCK_MS = 90_000;
/** A card can be gone by the time that it is clicked, as in a race. The next turn looks again. */
const BRIEFLY = { timeout: 1_500 };

/** Does what the screen asks of this player, if anything. True if it did something. */
export async function takeTurn(player, { next = true, favourite, leave } = {}) {
  const { page } = player;
  const main = await player.mainButton();
  // The button that a test is waiting for may have appeared since it last looked.
  if (leave?.player === player && leave.buttons.includes(main)) return false;
  const confirm = () => player.button(main).click(BRIEFLY);
  const write = async () => {
    if (await player.box('Write your card').isVisible())
      await player.box('Write your card').fill(`Written by ${player.name}`, BRIEFLY);
  };
  try {
    switch (main) {
      case 'Play this card':
        if (await page.getByText('Get ready', { exact: true }).isVisible()) return false;
        await player.items('Your hand').first().locator('.face').click(BRIEFLY);
        await write();
        await confirm();
        return true;
      case 'Pick this card': {
        const loved = player.items('Table').filter({ hasText: favourite?.() ?? /./ });
        await ((await loved.count()) > 0 ? loved : player.items('Table')).first().click(BRIEFLY);
        await confirm();
        return true;
      }
      case 'Vote for this card':
        if (await page.getByText('your vote', { exact: true }).isVisible()) return false;
        await player
          .items('Table')
          .filter({ hasNot: page.getByText('yours', { exact: true }) })
          .first()
          .click(BRIEFLY);
        await confirm();
        return true;
      case 'Choose this one':
        await player.items('Cards to choose from').last().click(BRIEFLY);
        await confirm();
        return true;
      case 'Turn it up':
      case 'Turn all over':
        await write();
        await confirm();
        return true;
      case 'Next round':
        if (next) await confirm();
        return next;
      default:
        return false;
    }
  } catch (error) {
    if (error.name === 'TimeoutError') return false;
    throw error;
  }
}

/** Everybody takes their turns until the first of them has one of these on its main button. */
export async function playUntil(players, ...buttons) {
  await playWhile(players, async () => !buttons.includes(await players[0].mainButton()), {
    next: !buttons.includes('Next round'),
    leave: { player: players[0], buttons },
  });
}

export async function playWhile(players, holds, options) {
  let movedAt = Date.now();
  for (let turn = 0; await holds(); turn++) {
    const player = players[turn % players.length];
    if (await (player.takeTurn ? player.takeTurn(options) : takeTurn(player, options))) movedAt = Date.now();
    else await sleep(40);
    if (Date.now() - movedAt > STUCK_MS) {
      throw new Error(
        `Nobody can move. ${players[0].name} sees:\n${await players[0].page.locator('body').innerText()}`,
      );
    }
  }
}

export const playToWinner = (players) => playUntil(players, 'Play again');
export const playRound = (players) => playUntil(players, 'Next round', 'Play again');
