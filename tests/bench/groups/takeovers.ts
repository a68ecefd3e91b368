// A false takeover is an election in place of a host who is still running: see tests/support/simulation/checks.ts.
import { hasHistory } from '../../releases/commits.ts';
import { troubledEvening } from '../../support/simulation.ts';
import { Browser } from '../../support/world.ts';
import { atMost, noted } from '../figures.ts';

const EVENINGS = 120;

/** Today's code, which the simulation treats as it does release 1: no relay, dead socket, courtesy or very slow path. */
class LikeRelease1 extends Browser {
  release = 2;

  environment() {
    return { ...super.environment(), relay: null };
  }
}

export async function measure() {
  const name = `False takeovers in ${EVENINGS} evenings of faults`;
  const all = await falseTakeovers();
  const figures = [
    noted(name, all.length),
    noted('Of those, from a host that was frozen', all.filter(({ wasFrozen }) => wasFrozen).length),
  ];
  if (!hasHistory()) return figures;

  const { release1 } = await import('../../releases/release-1.ts');
  const countWith = async (kind) =>
    (await falseTakeovers({ browserFor: () => kind, rulesFrom: release1.anyRules })).length;
  const [theirs, ours] = [await countWith(release1.Browser), await countWith(LikeRelease1)];
  return [
    ...figures,
    noted(`Release 1: ${name} that it can meet`, theirs),
    atMost(`${name} that release 1 can meet`, ours, theirs),
  ];
}

async function falseTakeovers(options) {
  const found = [];
  for (let seed = 0; seed < EVENINGS; seed++)
    found.push(...(await troubledEvening(seed, options)).falseTakeovers);
  return found;
}
