import type { Defaults } from './defaults.ts';

// What differs between the extension and the plain web page.

/** One end of the line between a view and the client. Messages are JSON. */
export interface Port {
  post(message: unknown): void;
  listen(listener: { message(message: unknown): void; closed(): void }): void;
}

/** Where a view is being shown. */
export type Surface = 'popup' | 'panel' | 'window' | 'tab' | 'overlay' | 'page';

/** The pages that a view can open in a tab of their own. */
export type Page = 'table' | 'decks' | 'packs';

export interface ViewPlatform {
  surface: Surface;
  /** The port closes at once if no client is running. */
  connect(): Port;
  /** Starts the client unless it is running. */
  wakeClient(): Promise<void>;
  /** Such a view never takes over a room that seems to have lost its client. */
  onlyFollows?: boolean;
  /** Somebody else has started one. */
  onClientAwake(awake: () => void): void;
  open(page: Page): void;
  /** Each of these is missing where the browser or the surface cannot do it. */
  openWindow?(): void;
  openPanel?(): void;
  overlay?: {
    /** Whether the game floats over the tab that is in front. */
    isShown(): Promise<boolean>;
    /** False on a page where extensions may not run. */
    show(shown: boolean): Promise<boolean>;
  };
  /** The whole game as one HTML file. The web page has none, and needs none. */
  gameFile?(): Promise<string>;
  /** The web page's files, zipped. */
  webArchive?(defaults: Defaults): Promise<Uint8Array<ArrayBuffer>>;
}

export interface ClientPlatform {
  phone: boolean;
  onView(connected: (port: Port) => void): void;
  /** Marks the toolbar button while the table waits for this person. Null clears it. */
  showTurn(title: string | null): void;
  /** A hidden page may be frozen at any moment, and its room is told so. */
  isHidden(): boolean;
  onVisibility(changed: () => void): void;
  /** Another client of this browser is taking over. */
  onReplaced(replaced: () => void): void;
  /** Nothing is under way any more. */
  retire(): void;
}
