import 'fake-indexeddb/auto';
import { expect, it, vi } from 'vitest';
import { checkedProfile } from '../../components/screens/home/entering.ts';
import { PairingSheet } from '../../components/screens/settings/pairing.tsx';

vi.mock('preact/hooks', async (original) => ({ ...(await original()), useEffect() {} }));

function nameBox() {
  const guestSide = PairingSheet().props.children.find((part) => part?.type?.name === 'AsGuest');
  return guestSide.type(guestSide.props).props.children.find((part) => part?.props?.label).props;
}

it('typing a name in the pairing sheet takes its fault away', () => {
  checkedProfile();
  expect(nameBox().fault).toMatch(/name/);
  nameBox().onInput('Sam');
  expect([nameBox().value, nameBox().fault]).toEqual(['Sam', undefined]);
});
