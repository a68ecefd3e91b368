import type { IceServer } from '../lib/link/servers.ts';
import { createBroker } from './server/broker.ts';
import { Gate, Queues } from './server/gate.ts';
import { type Address, listen, type Server } from './server/listener.ts';
import { createRelay } from './server/relay.ts';
import { createSite } from './server/site.ts';

export type { Server };

export interface ServerPlan extends Address {
  /** The built web page. Without it, this is only a broker and a relay. */
  pageFolder?: string;
  ice: IceServer[];
  /** Another relay for the page to use. This server then has none of its own. */
  relay?: string;
}

/** The broker, the relay and the web page on one port. The page's defaults are relative, so it works under any name or path. */
export async function startServer(plan: ServerPlan): Promise<Server> {
  const queues = new Queues();
  const broker = new Gate(createBroker(), queues);
  const relay = plan.relay ? undefined : new Gate(await createRelay(), queues);
  const closeGates = (): Promise<unknown> => Promise.all([broker.close(), relay?.close()]);

  const site = createSite({
    pageFolder: plan.pageFolder,
    defaults: {
      servers: { broker: './', ice: plan.ice, relay: plan.relay || './relay', relayOnly: false },
      pageUrl: './',
    },
    health: () => ({
      status: 'ok',
      connections: { broker: broker.connections, relay: relay?.connections },
      unreadBytes: queues.unread.bytes,
      unsentBytes: queues.unsent.bytes,
    }),
  });

  try {
    const { port, close } = await listen(plan, site, (request, wire, head) =>
      (relay?.isFor(request) ? relay : broker).admit(request, wire, head),
    );
    return { port, close: async () => void (await Promise.all([close(), closeGates()])) };
  } catch (error) {
    await closeGates();
    throw error;
  }
}
