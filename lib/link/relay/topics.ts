import { hashOf } from '../../core/hash.ts';

// All that a relay has to know of Windfall.

export const TOPIC_PATTERN = /^windfall\/1\/[0-9a-f]{24}$/;

/** The longest payload, in bytes. A longer message goes in several. */
export const LONGEST_FRAME = 16_384;

/** Anybody may see a topic, so it says nothing of what it was made from. */
export function topicFor(...parts: unknown[]): string {
  return `windfall/1/${hashOf('topic', ...parts)}`;
}
