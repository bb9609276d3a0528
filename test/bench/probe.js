// Loaded into a server that is being measured. It answers each message with its memory and its time so far.
process.on('message', ({ collects }) => {
  // What the first collection frees may have held more.
  if (collects) for (let pass = 0; pass < 2; pass++) globalThis.gc();
  process.send({ ...process.memoryUsage(), cpu: process.cpuUsage() });
});
process.channel.unref();
