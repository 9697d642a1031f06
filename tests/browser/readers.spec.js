// The readers in shell/import, from a text to sheet text. These need no page.
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { findLink, findTable, isJson, unreadable } from "../../shell/import/recognise.ts";
import { readShadowdarklings } from "../../shell/import/shadowdarklings.ts";
import { readSpreadsheet } from "../../shell/import/spreadsheet.ts";

const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), "utf8");
const stone = { id: "stone", name: "Stone", units: ["st", "lb", "kg"] };
const slots = { id: "slots", name: "Slots", units: ["slots"] };

/** `answers` has one for each question that must be asked, by its title. */
async function table(text, answers = {}) {
  const asked = [];
  const ask = async (title, _, offered) => {
    asked.push(title);
    expect(offered, title).toContain(answers[title]);
    return offered.indexOf(answers[title]);
  };
  const context = { open: stone, presets: [stone, slots], ask };
  const sheet = await readSpreadsheet(text, findTable(text), context);
  expect(asked).toEqual(Object.keys(answers));
  return sheet.split("\n");
}

const read = (lines) => lines.filter((line) => !line.includes("\x1fS"));
const things = async (...args) => read(await table(...args));

const clean = sample("party.csv");
const cells = [
  ["Owner", "Item", "Qty", "Weight each (lb)", "Value each (gp)"],
  ["Zoë", "Chain mail", "1", "56", ""],
  ["Zoë", "Idol, jade", "2", "3.5", "1250"],
  ["Zoë", "3 Wishes", "1", "7", "0.5"],
  ["Zoë", "gp", "250", "", ""],
  ["Odo", "Anvil", "1", "28", ""],
];
const joined = (rows, mark) => rows.map((row) => row.join(mark)).join("\n");
const VARIATIONS = {
  clean,
  "CRLF and a byte-order mark": `\uFEFF${clean.replaceAll("\n", "\r\n")}`,
  "a chat's code block": `\`\`\`csv\n${clean}\`\`\`\n`,
  "a row of units": clean.replace(/.*/, "Owner,Item,Qty,Weight each,Value each\n,,,lb,gp"),
  "CR line ends": clean.replaceAll("\n", "\r"),
  "pasted cells": joined(cells, "\t"),
  "semicolons and decimal commas": joined(cells, ";").replaceAll(".", ",").replace("1250", "1.250"),
  "thousands and a unit in a cell": clean.replace("1250", '"1,250.00 gp"'),
  "other headings, in another case": clean.replace(
    /.*/,
    "CARRIED BY,name,Quantity:,Lbs ea.,Unit price",
  ),
  "another order": joined(
    cells.map((row) => row.toReversed()),
    "\t",
  ),
  "a title, empty rows and a total": `Our loot, so far\n,,,,\n${clean}\n,,,,\nTotal,,255,98,2500.5`,
  "a Markdown table": `|${joined(cells.toSpliced(1, 0, ["---", "---"]), " | ").replaceAll("\n", "|\n|")}|`,
};

for (const [name, text] of Object.entries(VARIATIONS)) {
  test(`a spreadsheet reads the same: ${name}`, async () => {
    expect(await things(text)).toEqual([
      '# "Zoë"',
      '"Chain mail" (56 lb)',
      '2 "Idol, jade" (3.5 lb, 1250 gp)',
      '"3 Wishes" (7 lb, 0.5 gp)',
      "250 gp",
      '# "Odo"',
      '"Anvil" (28 lb)',
    ]);
  });
}

test("what is left out of a table is shown, with the reason", async () => {
  const text =
    "Loot\nItem,Qty,Colour\nCloak,1,red\nRope, 50 ft,1,\nNails,lots,\nPole,1,,x\nTotal,3,";
  expect(await table(text)).toEqual([
    "Loot\x1fSAbove the headings",
    "Item, Qty, Colour\x1fSNot read: Colour",
    '"Cloak"',
    "Rope, 50 ft, 1\x1fPThis row has more cells than there are headings.",
    '"Nails"\x1fPThe quantity “lots” is not a whole number.',
    "Pole, 1, x\x1fPThis row has more cells than there are headings.",
    "Total, 3\x1fSA sum, which Haul works out itself",
  ]);
  await expect(table('Item,Qty\n"Rope,1\nPole,1')).rejects.toThrow("Row 2 has a quotation mark");
});

test("what is unclear is asked", async () => {
  expect(
    await things("Item,Qty,Weight,Value\nJar,4,8,20", {
      "Weights in what?": "lb",
      "Is the weight for each?": "For the whole row",
      "Is the value for each?": "For each one",
    }),
  ).toEqual(['4 "Jar" (8 lb total, 20 gp)']);
  expect(await things("Item;kg\nJar;1,250", { "What is 1,250?": "1.25" })).toEqual([
    '"Jar" (1.25 kg)',
  ]);
  expect(
    await things("Item,Slots\nJar,2", { "The weights are in slots": "Read under Slots rules" }),
  ).toEqual(["Rules: slots", '"Jar" (2 slots)']);
  expect(await things("Jar\t4\nPot\t2", { "What is column 2?": "Quantity" })).toEqual([
    '4 "Jar"',
    '2 "Pot"',
  ]);
  expect(
    await things("Who,Item\nOdo,Jar\n,Pot", { "Whose are the rest?": "The owner above" }),
  ).toEqual(['# "Odo"', '"Jar"', '"Pot"']);
});

test("slot numbers, Markdown and counts in a name are not taken at face value", async () => {
  expect(await things("Slot,Item\n1,Jar\n2,Pot", { "What is “Slot”?": "Row numbers" })).toEqual([
    '"Jar"',
    '"Pot"',
  ]);
  expect(await things("Item|Qty\n**Jar**|2\n~~Pot~~|1\n6 torches|\n3 Wishes|1\nARMOR|")).toEqual([
    '2 "Jar"',
    "6 torches",
    '"3 Wishes"',
  ]);
  await expect(things("Item,Qty,Item,Qty\nJar,1,Pot,2")).rejects.toThrow("Two columns");
});

test("a score that is no number is a problem of its own", () => {
  const lines = readShadowdarklings('{"stats": {"STR": null, "DEX": 9}, "gear": []}', "");
  expect(lines.split("\n").slice(2)).toEqual(["DEX 9", "STR\x1fPThis score is not a number."]);
});

test("bags, marks and guarded formulas come back from Haul's own CSV", async () => {
  const text = `Owner,Name,Quantity,Weight each (st),Value each (gp),In,Note
Odo,Light gear,1,,,,
Odo,"'=A1 ""the"" (x)",1,0.333333333,,Sack,"in hand, 2 st"
Odo,Sack,1,,,,
Odo,sp,30,,,Sack,
Odo,Key,1,,,left boot,`;
  expect(await things(text)).toEqual([
    '# "Odo"',
    "Light gear",
    '"Sack"',
    '  "=A1 ""the"" (x)" (1/3 st, in hand, "2 st")',
    "  30 sp",
    '"Key" ("left boot")',
  ]);
});

test("a Shadowdarklings file reads the same however it was saved", () => {
  const file = sample("wren.json");
  const lowerKeys = file.replace(/"\w+":/g, (key) => key.toLowerCase());
  const oneLine = JSON.stringify(JSON.parse(file));
  for (const text of [file, `\uFEFF${file.replaceAll("\n", "\r\n")}`, lowerKeys, oneLine]) {
    expect(isJson(text)).toBe(true);
    expect(read(readShadowdarklings(text, "").split("\n"))).toEqual([
      "Rules: shadowdark",
      '# "Wrén"',
      "STR 14, DEX 9, CON 15, INT 8, WIS 11, CHA 12",
      "Limit: 16 slots",
      '"Backpack" (0 slots)',
      '"Chainmail" (2 slots)',
      '40 "Arrows" (20 to a slot)',
      '3 "Rations" (3 to a slot)',
      '2 "Oil, flask" (1 slot)',
      '"Chain, 10\'" (1 slot)',
      '"Sword and board" (1 slot, "Glows near orcs.")',
      '"3 Graces" (3 slots, 80 gp, "marble")',
      "140 gp",
      "6 sp",
    ]);
  }
  expect(() => readShadowdarklings(file.slice(0, 200), "")).toThrow("damaged or cut short");
  expect(() => readShadowdarklings('{"a": 1}', "Haul reads lists.")).toThrow("Haul reads lists.");
});

test("a typed list is taken for nothing else", () => {
  for (const text of [
    "Maud\nSTR\t12\nDEX\t9\nCON\t11\nSword",
    "sword, shield, 3 torches\nRope, 60'\n1,250 gp",
    "Name: Maud\nEquipment, carried\n•\tSword\n•\t3 torches",
    "[x] Sword\n[ ] Rope (https://example.org/wiki#how-long-is-a-piece-of-rope-really)",
    "Lute (https://example.org/watch#t=90s)\nHat",
  ]) {
    const found = [findTable(text), isJson(text), unreadable(text), findLink(text, "https://h/")];
    expect(found.filter(Boolean), text).toEqual([]);
  }
});

test("a link is found in a message", () => {
  const digits = "4fK9".repeat(12);
  const find = (text) => findLink(text, "https://h/");
  expect(find(`Mine: https://other/haul/#${digits}\nthanks`)).toBe(digits);
  expect(find(`<https://h/#${digits}\n${digits}\n7b>`)).toContain(`${digits}\n${digits}`);
  expect(find("(https://h/#t=Idol%20(heavy)).")).toBe("t=Idol%20(heavy)");
});
