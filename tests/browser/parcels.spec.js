import { expect, test } from "./player.js";

const TABLE = ["# Odo", "STR 5", "No gear", "6 Torches", "# Mirel", "No gear"];
const LOOT = ["Silver bowl (3 st, 600 gp, engraved)", "Pouch", "  900 sp"];

test("a parcel reaches a player who has meanwhile used a torch, and neither change is lost", async ({
  phone,
  other,
}) => {
  await phone.keep(...TABLE, ...LOOT);
  await phone.tap("Share");
  await phone.flip("Played on another phone");
  await other.open(await phone.takeLink());
  await other.tap("Keep");
  await other.row("6 Torches");
  await other.tap("Use one");

  await phone.visit("Mirel");
  await phone.row("Silver bowl");
  await phone.tap("Give");
  await phone.tap("Odo, 3 st, by parcel, Ready");
  const parcel = await phone.takeLink();

  await other.open(parcel);
  await expect(other.text("Odo receives Silver bowl.")).toBeVisible();
  await expect(other.load).toHaveText("3 st, Ready");
  await other.tap("Keep");
  await other.open(parcel);
  await expect(other.text("Odo has received this parcel already.")).toBeVisible();
  await other.tap("Open the sheet");
  expect(await other.names()).toEqual(["5 Torches", "Silver bowl"]);
  await expect(other.items.last()).toContainText("600 gp · engraved");

  await phone.tab("Party");
  await phone.row("Mirel gave Odo Silver bowl");
  expect(await phone.takeLink()).toBe(parcel);
});

test("a split gives each player a parcel, which finds a sheet that was typed separately", async ({
  phone,
  other,
}) => {
  await phone.keep(
    "# Odo",
    "On another phone",
    "# Mirel",
    "On another phone",
    "# Tam (hireling)",
    "# Home (stash)",
    "1,001 gp",
  );
  await phone.tab("Party");
  await phone.tap("Split");
  await phone.tap(/^Home,/);
  await expect(phone.text("Left over: 1 gp, stays with Home")).toBeVisible();
  await phone.tap("Split");
  await expect(phone.find("button", /receives 400 gp$/)).toHaveCount(2);
  await phone.tap("Mirel receives 400 gp");
  const parcel = await phone.takeLink();

  await other.keep("# Ada", "# mirel", "5 gp");
  await other.open(parcel);
  await expect(other.find("radio", "mirel")).toBeChecked();
  await other.tap("Keep");
  await expect(other.wealth).toHaveText("405 gp");
});

test("a hoard's link leaves out values and notes unless the referee includes them", async ({
  phone,
  other,
}) => {
  await phone.keep("# Odo", "# Crypt (hoard)", ...LOOT);
  await phone.visit("Crypt");
  await other.open(await phone.share());
  await expect(other.items.first()).toHaveText("Silver bowl, 3 st");
  await phone.tap("Share");
  await phone.flip("Include values and notes");
  await other.open(await phone.takeLink());
  await expect(other.items.first()).toContainText("600 gp · engraved");
});
