import { expect, test } from "./player.js";

test("an evening: a hoard is packed, things handed over, a day spent, the loot brought home", async ({
  phone,
  other,
}) => {
  await phone.keep(
    "# Ada",
    "STR 12, DEX 8, CON 10",
    "Light gear",
    "Sword",
    "2 Rations",
    "Waterskin",
    "# Bo",
    "Light gear",
    "3 Torches",
  );
  await phone.tab("Party");
  for (const [kind, name] of [
    ["Animal", "Bess"],
    ["Stash", "Home"],
  ]) {
    await phone.tap("Add");
    await phone.tap(kind);
    await phone.enter("Name", name);
    await phone.tap("Done");
  }

  await phone.tab("Loot");
  await phone.tap("New hoard");
  for (const line of ["Throne (20 st, 9,000 gp)", "Idol (8 st, 2,000 gp)", "9,000 sp"])
    await phone.enter("Add to hoard", line);
  await phone.tap("Pack the best");
  await expect(phone.find("status", "Plan")).toHaveText("Takes 11,500 gp, leaves 400 gp");
  await phone.tap("Take it");

  await phone.visit("Ada");
  await phone.row("Sword");
  await phone.tap("Give");
  await phone.tap("Bo, 11 st, Overloaded");
  await phone.tab("Party");
  await expect(
    phone.text("The party cannot move: Bo is Overloaded. Bo cannot fight."),
  ).toBeVisible();
  await phone.tap("Undo");
  await phone.visit("Ada");
  await phone.row("2 Rations");
  await phone.tap("Give");
  await phone.tap("How many down");
  await phone.tap(/^Bess,/);

  await phone.tab("Party");
  await phone.tap("Spend a day");
  await expect(phone.find("log")).toContainText(
    "A day used 2 rations and 1 waterskin. Bo goes short of water.",
  );
  await phone.tap("Refill");
  await expect(phone.text("No food, water for less than a day, 3 torches.")).toBeVisible();

  await phone.visit("Bess");
  await phone.row("Throne");
  await phone.tap("Give");
  await phone.tap(/^Home,/);
  await phone.tab("Party");
  await expect(phone.find("list", "Ledger").getByRole("listitem").first()).toContainText(
    "Bess left Throne at Home",
  );

  await other.open(await phone.share());
  await other.tap("Keep");
  await expect(other.wealth).toHaveText("500 gp");
  await other.tab("Party");
  await expect(other.find("button", /^Home, stash +20 st, 9,000 gp$/)).toBeVisible();
  await expect(other.find("button", /hoard/i)).toHaveCount(0);
});

test("things go into a bag, which is flagged when overfull and given whole", async ({ phone }) => {
  await phone.keep("# Ada", "No gear", "Pouch", "900 gp", "# Bo", "No gear");
  await phone.row("900 gp");
  await phone.tap("Put in");
  await phone.enter("How many", "600");
  await phone.tap("Pouch");
  await expect(phone.find("listitem", "Pouch")).toContainText("overfull: 0.6 of 0.5 st");
  await phone.row("Pouch");
  await phone.flip("Its contents weigh nothing");
  await phone.tap("Give");
  await phone.tap("Bo, 0 st, Ready");
  await expect(phone.wealth).toHaveText("300 gp");
  await phone.visit("Bo");
  expect(await phone.names()).toEqual(["Pouch", "600 gp"]);
});
