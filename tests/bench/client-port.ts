// For setting a table up without the screens. The port is open only for a moment, so it adds nothing to what is measured.

/** Sends a Command, if given one, to this player's client. Returns its Snapshot from just before. */
export function snapshotOf({ worker }, command) {
  return worker.evaluate(
    (given) =>
      new Promise((resolve) => {
        const port = chrome.runtime.connect({ name: 'client' });
        port.onMessage.addListener(({ changes }) => {
          if (given) port.postMessage(given);
          port.disconnect();
          resolve(changes);
        });
      }),
    command,
  );
}

export async function ask(player, request) {
  const { view } = await snapshotOf(player);
  await snapshotOf(player, { type: 'ask', request, round: view.game?.round.id ?? 0 });
}
