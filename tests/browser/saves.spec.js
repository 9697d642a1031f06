import { expect, Phone, test } from "./player.js";

test("two tabs edit one campaign in turn, and neither undoes the other", async ({
  phone,
  context,
}) => {
  await phone.keep("Ada", "STR 10", "No gear");
  const second = new Phone(await context.newPage());
  await second.open();
  await phone.add("Sword");
  await second.add("Shield");
  await expect(phone.load).toHaveText("2 st, Ready");
  await expect(phone.find("button", "Undo")).toBeDisabled();
  await phone.add("Mace");
  await second.page.reload();
  await expect(second.load).toHaveText("3 st, Ready");
  expect(await second.names()).toEqual(["Sword", "Shield", "Mace"]);
});

test("a damaged save is reported, kept and offered as a download", async ({ phone }) => {
  await phone.keep("Ada", "STR 10", "Sword");
  const [key, text] = Object.entries(await phone.stored()).find(([name]) =>
    name.startsWith("haul:campaign"),
  );
  const damaged = text.slice(0, -4);
  await phone.page.evaluate((pair) => localStorage.setItem(...pair), [key, damaged]);
  await phone.page.reload();
  await expect(phone.alert).toContainText("damaged");
  await phone.tap("Try a sample party");
  await phone.add("Shield");
  expect((await phone.stored())[key]).toBe(damaged);

  await phone.tap("See the save");
  expect((await phone.download("Download")).text).toBe(damaged);
});
