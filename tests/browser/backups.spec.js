import { expect, fixture, test } from "./player.js";

test("a backup takes one tap, and restoring replaces only what the player says", async ({
  phone,
}) => {
  await phone.keep("Ada", "Rules: slots", "Sword");
  await phone.tab("More");
  await phone.tap("Campaigns");
  await phone.tap("Add the sample party");
  await phone.tab("More");
  const { name, text } = await phone.download("Back up everything");
  expect(name).toMatch(/^haul-backup-\d{4}-\d\d-\d\d\.txt$/);
  await phone.tab("Sheet");
  await phone.add("Shield");
  const before = await phone.stored();

  await phone.importFile(text);
  await expect(phone.text("You have this already")).toHaveCount(1);
  await expect(phone.find("radio", "Keep both")).toBeChecked();
  await phone.tap("Restore");
  await expect(phone.find("heading", "Barrow Company (restored)")).toBeVisible();
  const { "haul:open": _, ...untouched } = before;
  expect(await phone.stored()).toMatchObject(untouched);

  await phone.importFile(text);
  await phone.choose("Replace");
  await phone.tap("Restore");
  await phone.visit("Brannoc");
  await expect(phone.load).toHaveText("9.25 st, Hampered");
  await phone.tap("Undo");
  await expect(phone.load).toHaveText("10.25 st, Shuffling");
  await expect(phone.page.getByRole("log")).toHaveText("Undone.");
});

test("a backup of format 1 restores whole, and one that was cut says what it lost", async ({
  phone,
}) => {
  await phone.open();
  await phone.importFile(fixture("backup.txt").slice(0, -20));
  await expect(phone.alert).toContainText("Campaign 9 of 9 does not open");
  await phone.tap("Restore");
  await phone.importFile(fixture("backup.txt"));
  await phone.tap("Restore");
  await expect(phone.text("Restored 1 campaign.")).toBeVisible();
  expect(
    Object.keys(await phone.stored()).filter((key) => key.startsWith("haul:campaign:")),
  ).toHaveLength(9);
});

test("a changed campaign brings a reminder after two weeks with no backup", async ({
  phone,
  page,
}) => {
  const reminder = phone.text("without a backup");
  const onDay = async (day) => {
    await page.clock.setFixedTime(Date.UTC(2027, 0, day));
    await phone.open();
  };
  await onDay(1);
  await phone.tap("Try a sample party");
  await onDay(14);
  await expect(reminder).toHaveCount(0);
  await onDay(15);
  await phone.tap("Later");
  await expect(reminder).toHaveCount(0);
  await onDay(22);
  await expect(reminder).toBeVisible();
  await phone.download("Back up now");
  await onDay(90);
  await expect(reminder).toHaveCount(0);
});
