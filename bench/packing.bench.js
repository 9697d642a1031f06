// "Pack the best" on the seeded hoards of packing.cpp, from the campaign to the finished plan.
import { loadWasm, spread, timed } from "./measure.js";

const rulesets = [
  { name: "stone", preset: 0, coins: true },
  { name: "slots, wealth in coins", preset: 1, coins: true },
  { name: "slots, wealth in treasures", preset: 1, coins: false },
];

function packAll(wasm, rules, things, noSmall, seeds, carriers = 8) {
  return Array.from({ length: seeds }, (_, seed) => {
    wasm._prepare(rules.preset, rules.coins, carriers, things, noSmall, seed);
    const time = timed(wasm._pack);
    if (!wasm._plan_holds()) throw new Error(`Seed ${seed} gave a plan that breaks a limit.`);
    return { ...time, gap: wasm._gap() };
  });
}

function summary(runs) {
  const gap = Math.max(...runs.map((run) => run.gap));
  const wall = spread(runs.map((run) => run.wall));
  const cpu = spread(runs.map((run) => run.cpu));
  return { gap, text: `widest gap ${(100 * gap).toFixed(3)}%; wall ${wall}; CPU ${cpu}` };
}

export default async function* packing() {
  const wasm = await loadWasm("packing");
  for (const rules of rulesets) {
    for (const noSmall of [false, true]) {
      const runs = packAll(wasm, rules, 60, noSmall, 200);
      const quick = runs.filter((run) => run.gap === 0 && run.wall <= 250).length;
      const { gap, text } = summary(runs);
      yield {
        name: `${rules.name}: 60 things${noSmall ? ", none small" : ""} (90% proved in 250 ms, all within 1%)`,
        figures: `${quick} of ${runs.length} proved in time; ${text}`,
        met: quick >= 0.9 * runs.length && gap <= 0.01,
      };
    }
    const runs = packAll(wasm, rules, 600, false, 50);
    const proved = runs.filter((run) => run.gap === 0).length;
    yield {
      name: `${rules.name}: 600 things (a plan within 1 s)`,
      figures: `${proved} of ${runs.length} proved; ${summary(runs).text}`,
      met: runs.every((run) => run.wall <= 1000),
    };
  }
  const runs = packAll(wasm, rulesets[0], 19_000, false, 5, 199);
  yield {
    name: "stone: 199 carriers and 19,000 things (a plan within 1 s)",
    figures: summary(runs).text,
    met: runs.every((run) => run.wall <= 1000),
  };
}
