/** The host crashes, and everybody else settles on its heir. */
export async function loseHost(world) {
  world.connected.find(({ hosts }) => hosts).crash();
  const others = world.browsers.filter(
    ({ process, connection }) => !process.dead && connection.is !== 'ended',
  );
  await world.until(() => others.some(({ hosts }) => hosts) && others.every(({ connected }) => connected));
  await world.run(100);
  return others.find(({ hosts }) => hosts);
}
