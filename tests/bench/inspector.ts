/** Speaks the DevTools protocol to the page whose address ends so. Playwright does not list an offscreen document. */
export async function inspect(player, ending) {
  const browser = await player.context.browser().newBrowserCDPSession();
  const { targetInfos } = await browser.send('Target.getTargets');
  const { targetId } = targetInfos.find(({ url }) => url.endsWith(ending));
  const { sessionId } = await browser.send('Target.attachToTarget', { targetId });
  const waiting = new Map();
  browser.on('Target.receivedMessageFromTarget', ({ message }) => {
    const heard = JSON.parse(message);
    waiting.get(heard.id)?.(heard);
  });
  async function send(method, params) {
    const id = waiting.size + 1;
    const answer = new Promise((resolve) => waiting.set(id, resolve));
    await browser.send('Target.sendMessageToTarget', {
      sessionId,
      message: JSON.stringify({ id, method, params }),
    });
    const { result, error } = await answer;
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }
  return { send, close: () => browser.detach() };
}
