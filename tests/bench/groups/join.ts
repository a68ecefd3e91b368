import { until } from '../../e2e/support/until.ts';
import { median, noted, under } from '../figures.ts';
import { clickToPaint, found, paintScript } from '../stopwatch.ts';

const JOINS = 5;
const LOBBY = paintScript('document', found('[aria-label="Players"]'));

export async function measure(evening) {
  const [host, guest] = await Promise.all([evening.player(), evening.player()]);
  const times = { cold: [], warm: [] };
  const timeJoin = async (code) => {
    await guest.box('Your name').fill(guest.name);
    await guest.box('Room code or invite').fill(code);
    const ms = await clickToPaint(guest.button('Join'), guest.page, LOBBY);
    await guest.press('Leave');
    return ms;
  };
  while (times.cold.length < JOINS) {
    const code = await host.startRoom();
    await until(async () => !(await guest.hasClient()), 100);
    times.cold.push(await timeJoin(code));
    // The client lingers for a moment after leaving.
    times.warm.push(await timeJoin(code));
    await host.press('Leave');
  }
  console.error(
    `  cold ${times.cold.map(Math.round).join(' ')}, warm ${times.warm.map(Math.round).join(' ')}`,
  );
  return [
    under('Join, from the click to the lobby, from a cold start (ms)', median(times.cold), 300),
    noted('Join again, with the client already running (ms)', median(times.warm)),
  ];
}
