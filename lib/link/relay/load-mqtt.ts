import type mqtt from 'mqtt';

/** The client is as big as the rest of the game. The web page, which is one script, has its own way to fetch it. */
export async function loadMqtt(): Promise<typeof mqtt> {
  return (await import('mqtt')).default;
}
