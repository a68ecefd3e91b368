import 'fake-indexeddb/auto';
import { vi } from 'vitest';
import { SERVERS } from '../../workbench/fixtures/samples.ts';

/**
 * A view with signals of its own, as a popup has each time that it opens. `load` imports what a test drives.
 * The test is its client: it calls `show` with a snapshot, and `obey` hears the commands, all but the view's language.
 */
export async function openView(first, load, obey, news) {
  vi.resetModules();
  vi.doMock('../../lib/platform/defaults.ts', () => ({
    loadDefaults: async () => ({ servers: SERVERS, pageUrl: '' }),
  }));
  const { startView } = await import('../../components/wiring/start-view.ts');
  const view = Object.assign({}, ...(await Promise.all(load())));
  const port = {
    post: (command) => command.type === 'language' || obey(command),
    listen({ message }) {
      view.show = (changes) => message({ changes });
      queueMicrotask(() => view.show(first));
      if (news) queueMicrotask(() => message({ news }));
    },
  };
  await startView(
    { connect: () => port, onClientAwake() {} },
    () => import('../../components/wiring/in-room.ts'),
  );
  return view;
}
