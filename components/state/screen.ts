import { computed } from '@preact/signals';
import { snapshot } from './client.ts';
import { invitation } from './invitation.ts';

export const screen = computed(() => {
  const { view, connection } = snapshot.value;
  if (view?.game) return view.game.stage.phase === 'over' ? 'winner' : 'game';
  if (view) return 'lobby';
  if (connection) return 'joining';
  return invitation.value ? 'invitation' : 'home';
});
