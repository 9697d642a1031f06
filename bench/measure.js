// What the benchmarks share.

/** The exports of bench/NAME.cpp. */
export async function loadWasm(name) {
  const { default: create } = await import(`../build/wasm/bench/${name}.mjs`);
  return create();
}

/** In milliseconds. CPU time leaves out waiting for a core, and counts the engine's other threads. */
export function timed(work) {
  const cpuBefore = process.cpuUsage();
  const start = performance.now();
  work();
  const wall = performance.now() - start;
  const { user, system } = process.cpuUsage(cpuBefore);
  return { wall, cpu: (user + system) / 1000 };
}

export function percentile(values, fraction) {
  return values.toSorted((a, b) => a - b)[
    Math.min(Math.floor(values.length * fraction), values.length - 1)
  ];
}

/** "median 1.2, worst 30.0 ms". */
export function spread(times) {
  return `median ${percentile(times, 0.5).toFixed(1)}, worst ${percentile(times, 1).toFixed(1)} ms`;
}
