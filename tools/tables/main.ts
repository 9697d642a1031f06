// Turns the catalogue and the rulesets into C++ tables. docs/rulesets.md gives their formats.
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { catalogueSource, readCatalogue } from "./catalogue.ts";
import { DataError, Field, TICKS } from "./field.ts";
import { presetsSource } from "./presets.ts";

const [assets, out] = process.argv.slice(2);
if (!assets || !out) {
  console.error("Usage: node tools/tables/main.ts ASSETS_DIR OUT_DIR");
  process.exit(2);
}

try {
  const catalogue = readCatalogue(Field.read(join(assets, "catalogue.json")));
  const folder = join(assets, "rulesets");
  const names = readdirSync(folder).filter((name) => name.endsWith(".json"));
  const rulesets = new Map(
    names.sort().map((name) => [basename(name, ".json"), Field.read(join(folder, name))]),
  );
  const presets = presetsSource(rulesets, catalogue);
  const header = `// Written by tools/tables from assets/.\nstatic_assert(kUnit == ${TICKS});\n`;
  mkdirSync(out, { recursive: true });
  writeFileSync(join(out, "catalogue.inc"), header + catalogueSource(catalogue));
  writeFileSync(join(out, "presets.inc"), header + presets);
} catch (error) {
  if (!(error instanceof DataError)) throw error;
  console.error(error.message);
  process.exit(1);
}
