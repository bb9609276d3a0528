import { expect, test } from 'vitest';
import { z } from 'zod';
import { feedSchema, requestSchema } from '../../engine/room/protocol.ts';

test.each([
  ['request.json', requestSchema],
  ['feed.json', feedSchema],
])('the published %s is up to date', async (file, schema) => {
  const published = z.toJSONSchema(schema, { io: 'input', reused: 'ref' });
  await expect(`${JSON.stringify(published, null, 2)}\n`).toMatchFileSnapshot(
    `../../schema/${file}`,
  );
});
