// In place of lib/link/relay/load-mqtt.ts. The rest of the page is one script, and this is a file beside it.
import type mqtt from 'mqtt';
import address from 'mqtt/dist/mqtt.esm?url';

let failures = 0;

export async function loadMqtt(): Promise<typeof mqtt> {
  try {
    // Chromium remembers a failed import by its address.
    return (await import(/* @vite-ignore */ `${address}#${failures}`)).default;
  } catch (error) {
    failures++;
    throw error;
  }
}
