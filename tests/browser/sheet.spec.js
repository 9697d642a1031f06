import { expect, test } from "./player.js";

test("a player makes a character, types in gear, and finds it all after a reload", async ({
  phone,
}) => {
  await phone.open();
  await phone.tap("New character");
  await expect(phone.find("textbox", "Name")).toBeFocused();
  await phone.fill("Name", "Brannoc");
  await phone.fill("STR", "12");
  await phone.fill("DEX", "8");
  await phone.tap("Create");
  await expect(phone.load).toHaveText("2 st, Ready");

  await phone.add("chain mail", "Sword", "short bow", "6 torches", "250 gp", "Idol");
  await phone.tap("Heavy? 2 st");
  await phone.tap("Make it extensive gear");
  await expect(phone.load).toHaveText("9.25 st, Hampered");
  await expect(phone.text("1.25 st too much for Ready")).toBeVisible();

  await phone.page.reload();
  await expect(phone.load).toHaveText("9.25 st, Hampered");
  await expect(phone.wealth).toHaveText("250 gp");
  expect(await phone.names()).toEqual([
    "Chain mail",
    "Sword",
    "Short bow",
    "6 Torches",
    "250 gp",
    "Idol",
  ]);
});

test("a known item takes the typing and one tap, and the keyboard stays up", async ({ phone }) => {
  await phone.keep("Ada", "STR 10", "No gear");
  await phone.fill("Add item", "plat");
  await phone.tap(/^Plate mail.* 3 st$/);
  await expect(phone.load).toHaveText("3 st, Ready");
  await expect(phone.find("textbox", "Add item")).toBeFocused();
  await expect(phone.find("textbox", "Add item")).toHaveValue("");
});

test("a torch is used, and 300 sp are added, in two taps", async ({ phone }) => {
  await phone.keep("Ada", "STR 10", "No gear", "6 Torches", "50 sp");
  await phone.row("6 Torches");
  await phone.tap("Use one");
  await phone.row("50 sp");
  await phone.page.keyboard.type("300");
  await phone.tap("Add");
  expect(await phone.names()).toEqual(["5 Torches", "350 sp"]);
});

test("a row's quantity, weight, name, note and place change, and Undo takes each back", async ({
  phone,
}) => {
  await phone.keep("Ada", "STR 10", "No gear", "Sword", "Anvil (1 st)");
  await phone.row("Anvil");
  await phone.enter("Quantity", "2");
  await phone.enter("Weight (st)", "1 1/2");
  await phone.enter("Name", "50% ##anvil %s");
  await phone.fill("Note", "<b>dented</b>");
  await phone.tap("Top");
  await phone.tap("Done");
  expect(await phone.names()).toEqual(["2 50% ##anvil %s", "Sword"]);
  await expect(phone.items.first()).toContainText("<b>dented</b>");
  await expect(phone.load).toHaveText("4 st, Ready");

  await phone.row("Sword");
  await phone.tap("Remove");
  await expect(phone.load).toHaveText("3 st, Ready");
  for (let step = 0; step < 6; step++) await phone.tap("Undo");
  expect(await phone.names()).toEqual(["Sword", "Anvil"]);
  await expect(phone.find("button", "Undo")).toBeDisabled();
  await phone.tap("Redo");
  expect(await phone.names()).toEqual(["Sword", "2 Anvil"]);
});

test("bad input is refused with its cause, and nothing changes", async ({ phone }) => {
  await phone.keep("Ada", "STR 10", "No gear", "Sword");
  await phone.add("Anvil (20000 st)");
  await expect(phone.alert).toContainText("10,000");
  await expect(phone.find("textbox", "Add item")).toHaveValue("Anvil (20000 st)");
  await phone.tap("Edit name and scores");
  await phone.fill("STR", "31");
  await phone.tap("Done");
  await expect(phone.alert).toHaveText("STR must be a whole number from 1 to 30.");
  await phone.enter("STR", "1");
  await phone.tap("Done");
  await expect(phone.load).toHaveText("1 st, Ready");
});

test("campaigns are made, switched, renamed and deleted, and the sample replaces nothing", async ({
  phone,
}) => {
  await phone.keep("Ada", "STR 10", "Sword");
  await phone.tab("More");
  await phone.enter("Campaign name", "Thursday");
  await phone.tap("Campaigns");
  await phone.tap("Add the sample party");
  await expect(phone.load).toHaveText("9.25 st, Hampered");

  await phone.tab("More");
  await phone.tap("Campaigns");
  await phone.tap("New campaign");
  await phone.fill("Name", "Friday");
  await phone.choose("Slots");
  await phone.tap("Create");
  await phone.tap("New character");
  await phone.enter("Name", "Ysolde");
  await expect(phone.load).toHaveText("0 slots, Unencumbered");

  await phone.tab("More");
  await phone.tap("Delete this campaign");
  await phone.tap("Delete");
  await phone.page.reload();
  await phone.tab("More");
  await phone.tap("Campaigns");
  await expect(phone.find("button", /^Barrow Company/)).toBeVisible();
  await expect(phone.find("button", /^Friday/)).toHaveCount(0);
  await phone.tap(/^Thursday/);
  await phone.visit("Ada");
  expect(await phone.names()).toEqual(["Sword"]);
});

test("Back closes a dialog before it leaves the app", async ({ phone }) => {
  await phone.sample();
  await phone.row("Sword");
  await phone.page.goBack();
  await expect(phone.dialog).toHaveCount(0);
  await expect(phone.load).toHaveText("9.25 st, Hampered");
});
