import type { GameView, StageView } from '../../game/view.ts';
import type { SentReason } from '../connection/close-reason.ts';
import type { DoorState, Status } from '../view.ts';
import type * as v1 from './v1/index.ts';

/** For each value that version 1 lacks, one that it has. */
type StandIns<Today, Old> = Record<Exclude<Today, Old | undefined> & string, Old>;

export type AddedStage = Exclude<StageView, { phase: v1.Game['stage']['phase'] }>;

interface AllStandIns {
  phase: { [Stage in AddedStage as Stage['phase']]: (stage: Stage) => v1.Game['stage'] };
  stop: StandIns<GameView['stop'], v1.Game['stop']>;
  after: StandIns<GameView['round']['after'], v1.Game['round']['after']>;
  status: StandIns<Status, v1.Room['members'][number]['status']>;
  door: StandIns<DoorState, v1.Room['door']>;
  closeReason: StandIns<SentReason, v1.CloseReason>;
}

/**
 * What a version 1 peer is told in place of a value that it would choke on, such as `stop: { vote: 'break' }`.
 * The type checker asks for an entry as soon as such a value is added. A peer that inherits the room carries on
 * from the stand-in, so choose one from which the game can go on.
 */
export const STAND_INS: AllStandIns = {
  phase: {},
  stop: {},
  after: { redrawn: undefined },
  status: {},
  door: { slow: 'down' },
  closeReason: {},
};
