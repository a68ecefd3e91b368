import { onAbort } from '../../lib/core/clock.ts';

/** An MQTT server in memory. Its sockets are links of the network, so they are cut, throttled and frozen as those are. */
export class Relay {
  /** `up`, `down` or `silent`. */
  state = 'up';
  /** Sees each message, and returns what is delivered in its place: none, several, or others. */
  meddle = (_topic, payload) => [payload];
  /** The machines that have asked for a socket. */
  visitors = new Set();
  #subscribers = new Map();
  #sockets = new Set();

  constructor(network) {
    this.network = network;
    this.process = network.launch('relay');
  }

  get topics() {
    return [...this.#subscribers.keys()];
  }

  setState(state) {
    this.state = state;
    if (state === 'down') for (const socket of this.#sockets) this.#drop(socket);
  }

  /** As anybody can. */
  publish(topic, payload) {
    for (const socket of this.#subscribers.get(topic) ?? []) socket.send(payload);
  }

  openFor(process) {
    const { network } = this;
    return (topics, listener, signal) =>
      new Promise((resolve) => {
        this.visitors.add(process.machine);
        onAbort(signal, () => resolve(undefined));
        process.clock.after(2 * network.delay(), () => {
          if (signal.aborted || this.state === 'silent') return;
          if (this.state === 'down' || !network.reaches(process.machine, 'relay')) return resolve(undefined);
          // Two legs, so that a relayed path is as long as a direct one.
          const [near, far] = network.link(process, this.process, { share: 0.5, tapped: false });
          this.#serve(far, topics);
          near.listen({ data: listener.message, closed: listener.closed });
          resolve({
            publish: (topic, payload) => near.send({ topic, payload, length: payload.length }),
            close: () => near.close(),
          });
        });
      });
  }

  #serve(socket, topics) {
    this.#sockets.add(socket);
    for (const topic of topics)
      this.#subscribers.set(topic, [...(this.#subscribers.get(topic) ?? []), socket]);
    socket.listen({
      closed: () => this.#drop(socket),
      data: ({ topic, payload }) => {
        if (this.state === 'up') for (const each of this.meddle(topic, payload)) this.publish(topic, each);
      },
    });
  }

  #drop(socket) {
    socket.close();
    this.#sockets.delete(socket);
    for (const [topic, sockets] of this.#subscribers) {
      const rest = sockets.filter((other) => other !== socket);
      if (rest.length > 0) this.#subscribers.set(topic, rest);
      else this.#subscribers.delete(topic);
    }
  }
}
