import {
  createStore,
  delMany,
  entries,
  getMany,
  promisifyRequest,
  type UseStore,
} from 'idb-keyval';
import type { Immutable } from 'immer';
import { z } from 'zod';
import { ordersSchema } from '../../engine/battle/orders.ts';
import { botIdSchema } from '../../engine/bots/bots.ts';
import { InputError } from '../../engine/errors.ts';
import { sittingSchema } from '../../engine/recording/sitting.ts';
import { FORMAT, formatRefusal } from '../../engine/version.ts';

// Saves are in IndexedDB, because all pages opened from files share one small localStorage.

const saveSchema = z.object({
  format: z.literal(FORMAT),
  title: z.string(),
  /** Where it stands, in words. */
  progress: z.string(),
  savedAt: z.number(),
  /** New at each writing, so that a tab can tell when another has written since it did. */
  revision: z.string(),
  /** Null for a replay. */
  seats: z.record(z.string(), z.enum(['person', ...botIdSchema.options])).nullable(),
  sitting: sittingSchema,
  drafts: ordersSchema,
});

/** All that a reload needs besides the recording, which is stored apart as it is large. */
export type Save = Immutable<z.infer<typeof saveSchema>>;
export type SaveSummary = Save & { readonly key: string };

let opened: UseStore | undefined;
const store = (): UseStore => (opened ??= createStore('vectorlock', 'saves'));
const recordingKey = (key: string): string => `${key}/recording`;

/** The revision of each save that this tab last read or wrote. */
const revisions = new Map<string, string>();

/**
 * Stores both parts or neither. The recording may be left out if it has not changed. Gives false, and
 * stores nothing, if another tab has changed or deleted the save.
 */
export function writeSave(key: string, save: Save, recording?: string): Promise<boolean> {
  const expected = revisions.get(key);
  revisions.set(key, save.revision);
  return store()('readwrite', async (saves) => {
    const held: unknown = await promisifyRequest(saves.get(key));
    if (saveSchema.safeParse(held).data?.revision !== expected) return false;
    saves.put(save, key);
    if (recording !== undefined) saves.put(recording, recordingKey(key));
    await promisifyRequest(saves.transaction);
    return true;
  }).catch((error: unknown) => {
    if (expected === undefined) revisions.delete(key);
    else revisions.set(key, expected);
    throw error;
  });
}

export async function readSave(key: string): Promise<{ save: Save; recording: string }> {
  const [stored, recording] = await getMany<unknown>([key, recordingKey(key)], store());
  const save = saveSchema.safeParse(stored).data;
  if (save && typeof recording === 'string') {
    revisions.set(key, save.revision);
    return { save, recording };
  }
  const format = z.object({ format: z.number() }).safeParse(stored).data?.format;
  throw new InputError(formatRefusal(format) ?? 'That battle is not saved in this browser.');
}

/** The latest first. */
export async function listSaves(): Promise<SaveSummary[]> {
  const stored = await entries<string, unknown>(store());
  return stored
    .flatMap(([key, value]) => {
      const save = saveSchema.safeParse(value).data;
      return save ? { ...save, key } : [];
    })
    .sort((a, b) => b.savedAt - a.savedAt);
}

export async function deleteSave(key: string): Promise<void> {
  await delMany([key, recordingKey(key)], store());
}
