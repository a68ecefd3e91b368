import { changedFields } from '../core/json.ts';
import type { Port } from '../platform/platform.ts';
import type { Command, News, Report, Snapshot } from './snapshot.ts';

/** The open views. There may be none, or several, and the room does not care. */
export class ViewPorts {
  readonly #ports = new Map<Port, Partial<Snapshot>>();
  readonly #aloud = new WeakSet<Port>();

  /** News that explains a change of score waits for somebody to look. */
  #untold: News | undefined;

  get isAnyAloud(): boolean {
    return [...this.#ports.keys()].some((port) => this.#aloud.has(port));
  }

  /** Its first report comes with the next `show`. */
  add(port: Port, obey: (command: Command) => void): void {
    this.#ports.set(port, {});
    port.listen({ message: (command) => obey(command as Command), closed: () => this.#ports.delete(port) });
  }

  setAloud(port: Port, isAloud: boolean): void {
    if (isAloud) this.#aloud.add(port);
    else this.#aloud.delete(port);
  }

  show(snapshot: Snapshot): void {
    for (const [port, shown] of this.#ports) {
      const changes = changedFields(shown, snapshot);
      this.#ports.set(port, snapshot);
      if (Object.keys(changes).length > 0) port.post({ changes } satisfies Report);
    }
    if (this.#untold) this.tell(this.#untold);
  }

  tell(news: News): void {
    if (news.kind === 'rounds-dropped' || news.kind === 'seat-given-away')
      this.#untold = this.#ports.size === 0 ? news : undefined;
    for (const port of this.#ports.keys()) port.post({ news } satisfies Report);
  }
}
