import { expect, test } from "./player.js";

test("a link opens in a clean profile, is kept, and a later one updates it", async ({
  phone,
  other,
}) => {
  await phone.sample();
  const first = await phone.share();
  expect(first).toMatch(/^http:\/\/localhost:\d+\/haul\/#[A-Za-z0-9]+$/);

  await other.open(first);
  await expect(other.load).toHaveText("9.25 st, Hampered");
  expect(await other.names()).toEqual(await phone.names());
  expect(await other.stored()).toEqual({});
  await other.tap("Keep");
  await expect(other.find("textbox", "Add item")).toBeVisible();

  await phone.add("Shield");
  await other.open(await phone.share());
  await expect(other.text("New: Shield")).toBeVisible();
  await other.tap("Update");
  await other.page.reload();
  await expect(other.load).toHaveText("10.25 st, Shuffling");

  await other.add("Dagger");
  await other.open(first);
  await expect(other.text("This link is older")).toBeVisible();
  await expect(other.text("edited here")).toBeVisible();
  await other.tap("Keep both");
  await other.tab("Party");
  await expect(other.find("button", /^Brannoc/)).toHaveCount(2);
});

test("a link under other rules can start a campaign or join the open one", async ({
  phone,
  other,
}) => {
  await phone.keep("Ysolde", "Rules: slots", "STR 5", "Spear", "Chain mail");
  await other.sample();
  await other.open(await phone.share());
  await expect(other.load).toHaveText("3 slots, Unencumbered");
  await other.tap("Add to Barrow Company");
  await expect(other.load).toHaveText("3 st, Ready");
});

test("a damaged link says so, and a trailing full stop is harmless", async ({ phone, other }) => {
  await phone.sample();
  const link = await phone.share();
  await other.open(link.slice(0, -3));
  await expect(other.alert).toContainText("damaged");
  await other.open(`${link}).`);
  await expect(other.load).toHaveText("9.25 st, Hampered");
});

test("Copy puts the link on the clipboard", async ({ phone, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await phone.sample();
  await phone.tap("Share");
  await phone.tap("Copy");
  await expect(phone.text("Copied.")).toBeVisible();
  expect(await phone.page.evaluate(() => navigator.clipboard.readText())).toBe(
    await phone.takeLink(),
  );
});

test("a party's link spares the sheet that its player has changed, and tells of parcels", async ({
  phone: referee,
  other: player,
}) => {
  await player.keep("Wil", "STR 12", "No gear", "3 Torches");
  await referee.sample();
  await referee.open(await player.share());
  await referee.tap("Keep");
  await expect(referee.text("Played on another phone")).toBeVisible();
  await referee.visit("Brannoc");
  await referee.row("Sword");
  await referee.tap("Give");
  await referee.tap(/^Wil,/);
  await referee.tap("Close");
  await referee.tab("Party");
  const party = await referee.share();

  await player.add("Dagger");
  await player.open(party);
  await expect(player.find("switch", "Update Wil")).not.toBeChecked();
  await player.tap("Update");
  expect(await player.names()).toEqual(["3 Torches", "Dagger"]);
  await referee.open(await player.share());
  await expect(referee.text("Wil has not opened 1 parcel yet")).toBeVisible();
  await player.visit("Brannoc");

  await player.open(party);
  await player.flip("Update Wil");
  await player.tap("Update");
  expect(await player.names()).toEqual(["3 Torches", "Sword"]);
});
