import { cases, expect, test } from "./player.js";

const ada = ["Rules: stone", "# Ada", "STR 12, DEX 8, CON 10"];
const plan = (phone) => phone.find("status", "Plan");

test("the packing cases give their answers in one tap", async ({ phone }) => {
  for (const one of cases("packing")) {
    await test.step(one.why, async () => {
      await phone.keep(...one.sheet);
      await phone.tab("Loot");
      await phone.tap("Pack the best");
      await expect(plan(phone)).toHaveText(one.plan);
      await expect(phone.text("No other packing takes more.")).toBeVisible();
      await phone.page.evaluate(() => localStorage.clear());
      await phone.page.goto("about:blank");
    });
  }
});

test("a hoard is typed in, asked about, packed, taken and given back", async ({ phone }) => {
  await phone.keep(...ada);
  await phone.tab("Loot");
  await phone.tap("New hoard");
  await phone.enter("Add to hoard", "Marble idol");
  await phone.enter("Add to hoard", "9,000 sp");
  await phone.tap("Pack the best");
  await phone.choose("4 st");
  await phone.enter("Value of each", "1,000 gp");
  await phone.tap("Pack now");
  await expect(plan(phone)).toHaveText("Takes 1,400 gp, leaves 500 gp");
  await phone.choose("Shuffling");
  await expect(plan(phone)).toHaveText("Takes 1,800 gp, leaves 100 gp");
  await expect(phone.find("listitem", "Ada")).toContainText(
    "Marble idol, 8,000 sp, 12 st, Shuffling",
  );
  await phone.tap("Take it");
  await expect(plan(phone)).toHaveCount(0);
  await expect(phone.wealth).toHaveText("800 gp");
  await phone.tap("Undo");
  expect(await phone.names()).toEqual(["Marble idol", "9,000 sp"]);
  await expect(phone.wealth).toHaveText("0 gp");
});

test("a plan goes stale, and musts that cannot fit are refused", async ({ phone }) => {
  await phone.keep(...ada, "# Old (hoard)", "5 gp", "# Crypt (hoard)", "70 gp");
  await phone.tab("Loot");
  await phone.tap("Pack the best");
  await expect(plan(phone)).toHaveText("Takes 70 gp, leaves 0 gp");
  await phone.enter("Add to hoard", "Throne (9 st, must take)");
  await expect(plan(phone)).toHaveCount(0);
  await phone.tap("Pack the best");
  await expect(phone.alert).toContainText("Nobody has room for Throne");
  await phone.tap("Hoards");
  await phone.tap("Old");
  await phone.tap("Pack the best");
  await expect(plan(phone)).toHaveText("Takes 5 gp, leaves 0 gp");
});

test("a long search runs between frames, owns up to its gap, and then rests", async ({ phone }) => {
  const porters = [7, 8, 9, 10, 11, 12].flatMap((n) => [`# Porter ${n}`, `STR ${n}`]);
  const urns = Array.from({ length: 50 }, (_, i) => {
    const weight = 20_001 + ((i * i * 7919) % 20_000);
    return `Urn ${i}b (${weight / 10_000} st, ${weight} gp)`;
  });
  await phone.keep("Rules: stone", ...porters, "# Crypt (hoard)", ...urns);
  await phone.tab("Loot");
  await phone.page.evaluate(() => {
    const setTimer = window.setTimeout;
    window.timers = 0;
    window.setTimeout = (...given) => {
      window.timers++;
      return setTimer(...given);
    };
  });
  await phone.tap("Pack the best");
  await expect(phone.text(/Another packing might take up to .* gp more/)).toBeVisible({
    timeout: 30_000,
  });
  const timers = await phone.page.evaluate(() => window.timers);
  expect(timers).toBeGreaterThan(5);
  await phone.tab("Sheet");
  await phone.tab("Loot");
  await expect(plan(phone)).toBeVisible();
  expect(await phone.page.evaluate(() => window.timers)).toBe(timers);
});

test("what to leave is handed to someone with room", async ({ phone }) => {
  await phone.keep(
    ...ada,
    "Plate mail",
    "Sword",
    "Idol (3 st, 900 gp)",
    "2,000 sp",
    "# Bess (mule)",
  );
  await phone.tap("What to leave?");
  await expect(phone.find("list", "To leave")).toHaveText("1,000 sp, Bess has room, 100 gp");
  await phone.tap("Hand them over");
  await expect(phone.load).toHaveText("8 st, Ready");
  await expect(phone.find("button", "What to leave?")).toHaveCount(0);
});
