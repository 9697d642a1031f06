// Runs each bench/NAME.bench.js, or those named, and fails if one misses a target.
// A benchmark's default export is an async generator of { name, figures, met }.
import { readdirSync } from "node:fs";
import { availableParallelism, loadavg } from "node:os";

const suffix = ".bench.js";
const all = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(suffix))
  .map((file) => file.slice(0, -suffix.length));
const names = process.argv.length > 2 ? process.argv.slice(2) : all;

const unknown = names.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no benchmark '${unknown}'. There are: ${all.join(", ")}.`);
  process.exit(2);
}

for (const name of names) {
  const { default: benchmark } = await import(`./${name}${suffix}`);
  console.log(`\n${name}`);
  for await (const result of benchmark()) {
    console.log(`  ${result.met ? "ok    " : "MISSED"} ${result.name}\n         ${result.figures}`);
    if (!result.met) process.exitCode = 1;
  }
}
const load = loadavg()[0].toFixed(1);
console.log(`\nNode ${process.version}; load average ${load} on ${availableParallelism()} cores.`);
