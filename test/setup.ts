import fc from 'fast-check';

// A fixed seed makes every failure repeatable. PROPERTY_SEED tries others.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 1105) });
