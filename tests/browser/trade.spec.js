import { cases, expect, test } from "./player.js";

test("the treasure cases give their answers", async ({ phone }) => {
  for (const one of cases("treasure")) {
    await test.step(one.why, async () => {
      await phone.keep(...one.sheet);
      await phone.tab("Loot");
      await expect(phone.wealth).toHaveText(one.wealth);
      const before = await phone.stored();
      await phone.enter("Buy", one.buy);
      await phone.tap("Pay");
      if (one.after === "refused") {
        await expect(phone.alert).toContainText(/broke|only/);
        expect(await phone.stored()).toEqual(before);
        return phone.tap("Cancel");
      }
      await expect(phone.wealth).toHaveText(one.after.wealth);
      await phone.tab("Sheet");
      await expect(phone.load).toHaveText(one.after.load);
    });
  }
});

test("a shopping trip ends at Broke, and Undo takes a purchase back whole", async ({ phone }) => {
  await phone.keep("Ysolde", "Rules: slots", "STR 5", "Spear");
  await phone.tab("Loot");
  await expect(phone.wealth).toHaveText("Broke");
  await phone.tap("Add a treasure");
  await phone.tap("Add a special treasure");
  await phone.choose("5");
  await phone.flip("Weightless");
  await phone.enter("Name", "Diamond");
  await expect(phone.wealth).toHaveText("6 treasures");

  await phone.enter("Buy", "Potion");
  await phone.tap("Pick other treasures");
  await phone.tap(/^Treasure,/);
  await expect(phone.alert).toContainText("Pick 1 more");
  await phone.tap(/^Diamond,/);
  await expect(phone.text("Ysolde, 6 slots, Lightly encumbered, 5 treasures")).toBeVisible();
  await phone.tap("Pay");

  await phone.enter("Buy", "Audience with the duke");
  await phone.tap("Pay");
  await expect(phone.alert).toContainText("what kind of expense");
  await phone.choose("Greater");
  await phone.flip("A service");
  await phone.tap("Pay");

  await phone.enter("Buy", "+1 Sword");
  await phone.tap("Pay");
  await expect(phone.alert).toContainText("Ask the referee");
  await phone.fill("Cost in treasures", "4");
  await expect(phone.text("This leaves Ysolde broke.")).toBeVisible();
  await phone.tap("Pay");
  await expect(phone.wealth).toHaveText("Broke");
  await phone.enter("Buy", "Rope");
  await expect(phone.alert).toContainText("Ysolde is broke");

  await phone.tab("Sheet");
  expect(await phone.names()).toEqual(["Spear", "+1 Sword", "Potion"]);
  await phone.tap("Undo");
  expect(await phone.names()).toEqual(["Spear", "4 Treasures", "Potion"]);
});

test("with coins, things are bought and sold, and small coins changed", async ({ phone }) => {
  await phone.keep("Ada", "STR 10", "No gear", "Idol (2 st, 500 gp)", "2 gp", "2,000 cp");
  await phone.tab("Loot");
  await phone.tap("Change coins");
  await phone.tap(/^Up to gold/);
  await phone.enter("Buy", "Rope for 1 gp 5 sp");
  await expect(phone.text("Change: 5 sp")).toBeVisible();
  await phone.tap("Pay");
  await phone.enter("Buy", "Sword");
  await phone.page.keyboard.type("10");
  await phone.tap("Pay");
  await expect(phone.wealth).toHaveText("10.5 gp");
  await phone.tap("Sell something");
  await phone.tap(/^Idol/);
  await phone.tap("Sell");
  await phone.tab("Sheet");
  expect(await phone.names()).toEqual(["510 gp", "5 sp", "Rope", "Sword"]);

  await phone.tab("More");
  await phone.tap("Rules");
  await phone.choose("Treasures");
  await phone.tap("Done");
  await phone.tab("Sheet");
  await expect(phone.wealth).toHaveText("Broke");
});
