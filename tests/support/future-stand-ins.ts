export const STAND_INS = {
  phase: { betting: ({ table }) => ({ phase: 'judging', table, lingering: null }) },
  stop: { poll: 'break', drumroll: null },
  after: { redrawn: 'restart' },
  status: { dozing: 'away' },
  door: { slow: 'down' },
  closeReason: { rerouted: 'flooding' },
};
