import { enlist } from './checks.ts';

/** Where there is a relay, some people can use nothing else. Release 1 could not reach those. */
export function anyNetwork({ world, mixed }, chance) {
  return world.relay && !mixed ? chance.pick([{}, {}, { strict: true }, { webRtc: false }]) : {};
}

/** Makes one thing go wrong, or one person come or go. Most of it mends by itself after a while. */
export function causeTrouble(evening, chance) {
  const { world } = evening;
  const { network, browsers } = world;
  const host = browsers.find(({ hosts }) => hosts);
  const anybody = chance.pick(browsers);
  const victim = (chance.odds(0.4) && host) || anybody;
  const { process, machine } = victim;
  const soon = (run, mostMs = 25_000) =>
    world.clock.after(chance.between(500, mostMs), () => evening.calm || run());
  const hostAsks = (request) => host?.process.run(() => host.membership.guest.ask(request));
  const freeze = (frozen, mostMs) => {
    frozen.freeze();
    soon(() => frozen.thaw(), mostMs);
  };
  const crash = (browser) => {
    browser.crash();
    soon(() => browser.process.dead && browser.restart());
  };

  chance.pick([
    () => crash(victim),
    () => (chance.odds(0.3) ? browsers : [victim]).forEach(crash),
    () => network.snapLinks(machine),
    () => {
      network.isolate(machine);
      soon(() => network.heal(), 60_000);
    },
    () => {
      const other = chance.pick(browsers).machine;
      network.cut(...(chance.odds(0.5) ? [machine, other] : [other, machine]));
      soon(() => network.heal());
    },
    () => {
      const near = browsers.filter(() => chance.odds(0.5));
      for (const far of browsers.filter((browser) => !near.includes(browser))) {
        for (const one of near) network.cut(one.machine, far.machine);
        for (const one of near) network.cut(far.machine, one.machine);
      }
      soon(() => network.heal(), 60_000);
    },
    () => freeze(process, 25_000),
    () => {
      for (const phone of [victim, chance.pick(browsers)]) freeze(phone.process, 60_000);
    },
    () => {
      network.setBroker(chance.pick(['down', 'silent']));
      soon(() => network.setBroker('up'));
    },
    // Release 1 never notices a dead socket, and no later release can mend that for it.
    () => victim.release || network.deafen(machine),
    ...(world.relay
      ? [
          () => {
            network.relay.setState(chance.pick(['down', 'silent']));
            soon(() => network.relay.setState('up'));
          },
          () => {
            network.relay.meddle = (_, payload) =>
              Array(chance.odds(0.05) ? chance.pick([0, 2]) : 1).fill(payload);
            soon(() => Object.assign(network.relay, { meddle: (_, payload) => [payload] }));
          },
        ]
      : []),
    () => {
      process.skewMs += chance.pick([-1, 1]) * chance.pick([20_000, 600_000, 7_200_000]);
    },
    () => hostAsks({ type: 'handOver', to: chance.between(1, 6) }),
    () => process.run(() => victim.membership.leave()),
    () => {
      victim.idle = true;
      soon(() => Object.assign(victim, { idle: false }), 60_000);
    },
    () => {
      // One person only: two who each removed the other would rightly stay apart.
      const outcast = evening.outcast ?? victim;
      if (outcast === host || !outcast.room || browsers.length < 3) return;
      evening.outcast = outcast;
      const seat = host?.room.members.find(({ key }) => key === outcast.signer.key)?.id;
      if (seat) hostAsks({ type: 'remove', seat });
    },
    () => {
      if (browsers.length >= evening.mostPeople) return;
      const newcomer = world.browser({
        phone: chance.odds(0.5),
        watching: chance.odds(0.3),
        ...anyNetwork(evening, chance),
      });
      enlist(evening, newcomer.launch('join'));
    },
  ])();
}
