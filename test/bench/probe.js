// Loaded into a server that is being measured. It answers each message with its memory, after collecting garbage.
process.on('message', () => {
  globalThis.gc();
  globalThis.gc();
  process.send({ ...process.memoryUsage(), cpu: process.cpuUsage() });
});
process.channel.unref();
