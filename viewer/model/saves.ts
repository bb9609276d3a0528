import { createStore, delMany, entries, getMany, setMany, type UseStore } from 'idb-keyval';
import type { Immutable } from 'immer';
import { z } from 'zod';
import { ordersSchema } from '../../engine/battle/orders.ts';
import { botIdSchema } from '../../engine/bots/bots.ts';
import { InputError } from '../../engine/errors.ts';
import { FORMAT, formatRefusal } from '../../engine/version.ts';

// Saves are in IndexedDB, because all pages opened from files share one small localStorage.

const saveSchema = z.object({
  format: z.literal(FORMAT),
  title: z.string(),
  /** Where it stands, in words. */
  progress: z.string(),
  savedAt: z.number(),
  /** Null for a replay. */
  seats: z.record(z.string(), z.enum(['person', ...botIdSchema.options])).nullable(),
  given: ordersSchema,
  drafts: ordersSchema,
  standing: ordersSchema,
});

/** All that a reload needs besides the recording, which is stored apart as it is large. */
export type Save = Immutable<z.infer<typeof saveSchema>>;
export type SaveSummary = Save & { readonly key: string };

let opened: UseStore | undefined;
const store = (): UseStore => (opened ??= createStore('vectorlock', 'saves'));
const recordingKey = (key: string): string => `${key}/recording`;

/** Stores both parts or neither. The recording may be left out if it has not changed. */
export async function writeSave(key: string, save: Save, recording?: string): Promise<void> {
  const parts: [string, unknown][] = [[key, save]];
  await setMany(
    recording === undefined ? parts : [...parts, [recordingKey(key), recording]],
    store(),
  );
}

export async function readSave(key: string): Promise<{ save: Save; recording: string }> {
  const [stored, recording] = await getMany<unknown>([key, recordingKey(key)], store());
  const save = saveSchema.safeParse(stored).data;
  if (save && typeof recording === 'string') return { save, recording };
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
