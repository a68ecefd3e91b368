export { Callback } from './callback.tsx';
export { GroupInMenu } from './group-in-menu.tsx';
export { GroupAtEnding, GroupInLobby } from './group-panel.tsx';
