/** Files by their paths in a build. */
export type Files = Record<string, Uint8Array<ArrayBuffer>>;

let enclosed: ((path: string) => Files[string] | undefined) | undefined;
const held = new Map<string, Promise<ArrayBuffer | undefined>>();

/** One of the files that ship with the build, such as a pack. */
export async function fetchAsset(path: string): Promise<Response> {
  if (enclosed) {
    const file = enclosed(path);
    return new Response(file, { status: file ? 200 : 404 });
  }
  const copy = await held.get(path);
  return copy ? new Response(copy) : fetch(path);
}

/** One that is JSON, or nothing if it cannot be had. */
export async function loadAsset(path: string): Promise<unknown> {
  return fetchAsset(path)
    .then((response) => response.json())
    .catch(() => undefined);
}

/** The game as a file has nothing beside it, and brings them along. */
export function takeAssetsFrom(source: NonNullable<typeof enclosed>): void {
  enclosed = source;
}

/** Fetches these now and keeps them in memory, so that a page with no service worker outlasts its server. */
export async function holdAssets(paths: string[]): Promise<void> {
  for (const path of paths) {
    const copy = fetch(path)
      .then((response) => (response.ok ? response.arrayBuffer() : undefined))
      .catch(() => undefined);
    held.set(path, copy);
  }
  await Promise.all(paths.map((path) => held.get(path)));
}
