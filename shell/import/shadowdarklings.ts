// A character file from shadowdarklings.net, as sheet text.
import { oneLine, problem, quoted, skipped, thing, unfenced } from "./lines.ts";

type Fields = Record<string, unknown>;

const SCORES = ["str", "dex", "con", "int", "wis", "cha"];
const COINS = { gold: "gp", silver: "sp", copper: "cp" };

/** An object's fields by their names in lower case. Anything else has none. */
function fields(value: unknown): Fields {
  const entries = Object.entries(value instanceof Object ? value : {});
  return Object.fromEntries(entries.map(([key, field]) => [key.toLowerCase(), field]));
}

function words(value: unknown): string {
  return typeof value === "string" || typeof value === "number" ? String(value).trim() : "";
}

function isAmount(text: string): boolean {
  return /^\d+(\.\d{1,2})?$/.test(text);
}

/** The file gives the slots of the whole row. */
function weight(slots: number, count: number): string {
  const unit = (amount: number): string => `${amount} ${amount === 1 ? "slot" : "slots"}`;
  if (count === 0) return "";
  if (slots % count === 0 || count === 1) return unit(slots / count);
  return count % slots === 0 ? `${count / slots} to a slot` : `${unit(slots)} per ${count}`;
}

function itemLine(value: unknown, list: string): string {
  const item = fields(value);
  const name = words(item.name);
  if (!name) return problem(JSON.stringify(value), "This has no name.");
  if (list === "gear" && /^coins$/i.test(name))
    return skipped(name, "Haul weighs the coins themselves");
  const count = words(item.totalunits) || words(item.quantity) || "1";
  const slots = words(item.slots);
  // The cost of gear is its price in a shop. Only a treasure's is what it is worth.
  const cost = list === "treasures" ? words(item.cost) : "";
  const bad = [count, slots, cost].find((figure) => figure && !isAmount(figure));
  if (bad) return problem(quoted(name), `The file has “${bad}” where a number belongs.`);
  const note = [item.desc, item.features, item.benefits, item.curses].map(words).filter(Boolean);
  return thing(count, quoted(name), [
    slots && weight(Number(slots), Number(count)),
    Number(cost) > 0 ? `${cost} ${words(item.currency) || "gp"}` : "",
    quoted(note.join(" ")),
  ]);
}

function characterLines(character: Fields): string[] {
  const stats = fields(character.stats);
  const scores = SCORES.filter((score) => score in stats);
  const scoreText = (score: string): string => `${score.toUpperCase()} ${words(stats[score])}`;
  const given = scores.filter((score) => isAmount(words(stats[score])));
  const lines = [
    `# ${quoted(words(character.name)) || "Unnamed"}`,
    given.map(scoreText).join(", "),
    ...scores
      .filter((score) => !given.includes(score))
      .map((score) => problem(scoreText(score), "This score is not a number.")),
  ];
  const limit = words(character.gearslotstotal);
  if (isAmount(limit)) lines.push(`Limit: ${limit} slots`);
  for (const list of ["gear", "magicitems", "treasures"]) {
    const items = character[list] ?? [];
    if (!Array.isArray(items)) throw new Error(`In this file, “${list}” is not a list.`);
    for (const item of items) lines.push(itemLine(item, list));
  }
  for (const [metal, coin] of Object.entries(COINS)) {
    const count = words(character[metal]);
    if (!count || count === "0") continue;
    const line = `${count} ${coin}`;
    lines.push(/^\d+$/.test(count) ? line : problem(line, "This is not a number of coins."));
  }
  const used = words(character.gearslotsused);
  if (used)
    lines.push(skipped(`${used} slots used`, "The file's sum, which Haul works out itself"));
  return lines;
}

/** `otherwise` says what Haul reads, for JSON of another kind. */
export function readShadowdarklings(text: string, otherwise: string): string {
  let parsed: unknown;
  try {
    parsed = JSON.parse(unfenced(text).trim());
  } catch (error) {
    throw new Error(`This JSON is damaged or cut short: ${oneLine((error as Error).message)}`);
  }
  const characters = [parsed].flat().map(fields);
  if (!characters.every((character) => "str" in fields(character.stats) && "gear" in character))
    throw new Error(`This JSON has no “stats” with STR, or no “gear”. ${otherwise}`);
  return ["Rules: shadowdark", ...characters.flatMap(characterLines)].join("\n");
}
