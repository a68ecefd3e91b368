import { connectClient } from '../../components/state/client.ts';

/** A client that reports this, and then whatever it is told to. */
export async function clientWith(changes) {
  const client = { commands: [], sent: [], requests: [] };
  const port = {
    post(command) {
      client.commands.push(command);
      client.sent.push(command.type);
      client.requests.push(command.request);
    },
    listen({ message }) {
      client.report = (next) => message({ changes: next });
      queueMicrotask(() => client.report(changes));
    },
  };
  await connectClient({ connect: () => port, onClientAwake() {} }, { news() {}, change() {} });
  return client;
}
