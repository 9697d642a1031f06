import { cases, expect, test } from "./player.js";

async function openRules(phone) {
  await phone.tab("More");
  await phone.tap("Rules");
}

async function backToSheet(phone) {
  await phone.tap("Done");
  await phone.tab("Sheet");
}

test("the ruleset cases give their answers through #t= links", async ({ phone }) => {
  for (const one of cases("rulesets")) {
    await test.step(one.why, async () => {
      await phone.preview(one.sheet);
      await expect(phone.load).toHaveText(one.load);
    });
  }
});

test("house rules show their effect, travel in a link and can be removed", async ({
  phone,
  other,
}) => {
  await phone.keep("Odo", "Rules: stone", "STR 10", "Light gear", "Sword", "500 gp");
  const effect = phone.find("status", "Effect on the party");
  await openRules(phone);
  await phone.enter("Coins per st", "100");
  await expect(effect).toHaveText("Odo: 3.5 st, Ready → 8 st, Ready");
  await phone.enter("Free coins", "100");
  await phone.enter("Light gear (st)", "1");

  await phone.tap("Item weights");
  await phone.enter("Find an item", "sword");
  await phone.enter("Weight (st)", "7");
  await expect(effect).toHaveText("Odo: 6 st, Ready → 12 st, Overloaded");
  await phone.tap("Done");
  await expect(phone.find("button", "Sword, house rule, 7 st")).toBeVisible();
  await phone.tap("Done");

  await phone.tap(/^Shuffling,/);
  await phone.tap("Add a tier");
  await phone.enter("Name", "Staggering");
  await phone.enter("Plus (st)", "2");
  await phone.fill("Effect", "Falls on a 1.");
  await phone.flip("Can fight");
  await expect(effect).toHaveText("Odo: 12 st, Overloaded → 12 st, Staggering");
  await phone.tap("Save");
  await phone.enter("Unit", "load");
  await phone.enter("Its plural", "loads");
  await backToSheet(phone);
  await expect(phone.load).toHaveText("12 loads, Staggering");

  await other.open(await phone.share());
  await other.tap("Keep");
  await other.page.reload();
  await expect(other.load).toHaveText("12 loads, Staggering");
  await expect(other.text("Falls on a 1.")).toBeVisible();

  await openRules(phone);
  await phone.tap("Back to the preset");
  await backToSheet(phone);
  await expect(phone.load).toHaveText("3.5 st, Ready");
  await phone.tap("Undo");
  await expect(phone.load).toHaveText("12 loads, Staggering");
});

test("nonsense is refused with a reason, and nothing is stored", async ({ phone }) => {
  await phone.keep("Odo", "Rules: bx", "STR 10", "Sword", "Plate mail");
  const stored = await phone.stored();
  await openRules(phone);
  await phone.enter("Coins per cn", "0");
  await expect(phone.alert).toHaveText("Coins per cn must be a whole number from 1 to 1,000,000.");
  await phone.enter("Unit", "10 lb");
  await expect(phone.alert).toContainText("A unit needs a name");

  await phone.tap(/^120 ft,/);
  await phone.enter("Fixed limit (cn)", "700");
  await phone.tap("Save");
  await expect(phone.alert).toContainText("90 ft (600 cn) is below the one before it (700 cn)");
  await phone.enter("Name", "60 ft");
  await phone.tap("Save");
  await expect(phone.alert).toHaveText("Two tiers are called 60 ft.");
  expect(await phone.stored()).toEqual(stored);

  await phone.enter("Name", "Quick");
  await phone.choose("90 ft");
  await phone.tap("Remove it");
  await phone.tap("Save");
  await backToSheet(phone);
  await expect(phone.load).toHaveText("560 cn, Quick");
});

test("a change of ruleset is shown first, and changing back restores the load", async ({
  phone,
}) => {
  await phone.keep("Odo", "Rules: stone", "STR 10", "No gear", "Anvil (2 st)", "Sword", "500 gp");
  await openRules(phone);
  await phone.enter("Coins per st", "500");
  const stored = await phone.stored();
  await phone.choose("Slots");
  await expect(phone.text("4 st, Ready → 12 slots, Lightly encumbered")).toBeVisible();
  await expect(phone.text("Anvil: 2 st → 6 slots")).toBeVisible();
  await phone.choose("Treasures");
  await expect(phone.text("500 gp → Broke")).toBeVisible();
  await phone.tap("Cancel");
  expect(await phone.stored()).toEqual(stored);

  await phone.choose("Slots");
  await phone.tap("Change rules");
  await backToSheet(phone);
  await expect(phone.load).toHaveText("12 slots, Lightly encumbered");
  await expect(phone.wealth).toHaveText("500 gp");
  await expect(phone.find("listitem", "Anvil")).toContainText("weight typed under Stone");

  await phone.page.reload();
  await openRules(phone);
  await phone.choose("Stone");
  await phone.tap("Change rules");
  await backToSheet(phone);
  await expect(phone.load).toHaveText("4 st, Ready");
});

test("armour shows a class only where the catalogue's is the game's", async ({ phone }) => {
  await phone.preview(["Odo", "Rules: bx", "Plate mail"]);
  await expect(phone.items).toHaveText("Plate mail, AC 3, 500 cn");
  await phone.preview(["Odo", "Rules: 5e", "Plate mail"]);
  await expect(phone.items).toHaveText("Plate mail, 65 lb");
});

test("gear that weighs once says which row carries it", async ({ phone }) => {
  await phone.preview(["Odo", "Rules: bx", "Rope", "Lantern", "5 gp"]);
  await expect(phone.items).toHaveText([
    "Rope, with all other gear, 80 cn",
    "Lantern, in gear, 0 cn",
    "5 gp, 5 cn",
  ]);
});
