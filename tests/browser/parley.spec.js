import { LIGHT, pixelsIn } from "./pixels.js";
import { cases, expect, Phone, test } from "./player.js";

const HELPS = "A Charisma bonus helps";
const status = (phone, name) => phone.find("status", name);
const outcome = (phone) => phone.dialog.getByRole("status");

async function start(phone) {
  await phone.sample();
  await phone.tab("Parley");
}

async function realDice(phone, total) {
  await phone.tap("Enter real dice");
  await phone.choose(String(total));
}

async function referee(phone) {
  await phone.choose("Referee");
  await phone.tap("I am the referee");
}

/** All that a player can get from the page: its elements, its address and its pixels. */
async function playersView(phone) {
  await expect(phone.dialog).toHaveCount(0);
  await phone.page.evaluate(() => document.activeElement.blur());
  return {
    html: await phone.page.locator("body").innerHTML(),
    address: phone.page.url(),
    pixels: (await phone.page.screenshot()).toString("base64"),
  };
}

test("the odds cases give their answers", async ({ phone }) => {
  await phone.open();
  await phone.tab("Parley");
  for (const one of cases("parley").filter(({ odds }) => odds)) {
    for (const [name, score] of Object.entries(one.scores)) await phone.enter(name, `${score}`);
    await phone.choose(`d${one.die}`);
    if (one.ruseTried) await phone.tap("Try a ruse");
    if (one.bonusHelps) await phone.flip(HELPS);
    await expect(status(phone, "Odds")).toHaveText(one.odds);
    if (one.ruseTried) await phone.tap("Take back the ruse");
    if (one.bonusHelps) await phone.flip(HELPS);
  }
});

test("the party is ranked, and the switch and the adjustment are the campaign's", async ({
  phone,
}) => {
  await start(phone);
  const odds = status(phone, "Odds");
  await expect(odds).toHaveText("Civil 83.8%, ruse 25.9%, hint 62.5%");
  expect(await pixelsIn(phone, odds, LIGHT.accent)).toBeGreaterThan(1000);
  await expect(phone.find("radiogroup", "Spokesperson").getByRole("radio")).toHaveText([
    /^Brannoc, Civil 83.8%/,
    /^Odo, Civil 74.1%/,
    /^Mirel, Civil 50%/,
    "Someone with no sheet",
  ]);
  await phone.flip(HELPS);
  await expect(odds).toContainText("Civil 95.4%");
  await phone.tap("Undo");
  await phone.choose(/^Odo/);
  await phone.enter("Charisma adjustment", "11");
  await expect(phone.alert).toContainText("from -10 to 10");
  await phone.enter("Charisma adjustment", "-1");
  await phone.page.reload();
  await phone.tab("Parley");
  await expect(odds).toContainText("Civil 83.8%");
  await expect(phone.text("Odo speaks")).toBeVisible();
});

test("a whole parley on one phone", async ({ phone }) => {
  await start(phone);
  await realDice(phone, 7);
  await expect(status(phone, "Reaction")).toHaveText("8");
  await expect(status(phone, "Odds")).toHaveText("Civil 100%, ruse 16.7%, hint 66.7%");
  await phone.tap("Ask the referee");
  await phone.tap("Cancel");
  await expect(phone.find("radiogroup", "Mood")).toHaveCount(0);

  await referee(phone);
  await phone.choose("Hostile");
  await phone.choose("Poor");
  await expect(phone.find("button", "Roll the d10")).toBeVisible();
  await phone.choose("4");
  await expect(phone.dialog).toContainText("Reaction 8 and 4 on the d10 make 12.");
  await expect(outcome(phone)).toHaveText([/^Civil/, /^No ruse/, /^Brannoc catches a hint/]);
  await phone.tap("Hide and hand back");

  await phone.tap("Try a ruse");
  await expect(phone.find("button", "Ruse declared")).toBeDisabled();
  await expect(phone.find("radiogroup", "Spokesperson")).toHaveCount(0);
  await referee(phone);
  await expect(phone.dialog).toContainText("make 12.");
  await expect(outcome(phone)).toHaveText([/^Civil/, /^The ruse is given away/, /forfeits/]);
  await phone.tap("Hide and hand back");
  await phone.tap("New parley");
  await phone.tap("Start");
  await expect(status(phone, "Odds")).toHaveText("Civil 83.8%, ruse 25.9%, hint 62.5%");
});

test("the players' page, save and link are the same whatever the secret", async ({ phone }) => {
  await start(phone);
  const seen = [];
  for (const [mood, roleplay, roll] of [
    ["Accommodating", "Good", "1"],
    ["Murderous", "Poor", "19"],
  ]) {
    if (seen.length === 0) await realDice(phone, 7);
    else await phone.choose("7");
    await referee(phone);
    for (const name of [mood, roleplay, roll]) await phone.choose(name);
    await phone.tap("Hide and hand back");
    const views = [await playersView(phone)];
    await phone.choose("d12");
    await phone.tap("Try a ruse");
    views.push(await playersView(phone));
    for (const { html } of views) expect(html).not.toMatch(/make \d|Hostile|Murderous|is over/);
    await phone.tab("Sheet");
    const link = await phone.share();
    const stored = Object.entries(await phone.stored()).filter(([key]) => !key.includes("parley"));
    seen.push({ views, link, stored: stored.sort() });
    await phone.tab("Parley");
    await phone.tap("New parley");
    await phone.tap("Start");
  }
  expect(seen[1]).toEqual(seen[0]);
});

test("Back, Undo, a reload and a second tab neither reveal nor reroll", async ({
  phone,
  context,
}) => {
  await start(phone);
  await phone.flip(HELPS);
  await phone.tap("Roll the reaction");
  const reaction = await status(phone, "Reaction").textContent();
  await referee(phone);
  await phone.choose("d20");
  await phone.tap("Roll the d20");
  const secret = await phone.text(/on the d20 make/).textContent();

  const stillSecret = async (tab) => {
    await tab.tab("Parley");
    await expect(status(tab, "Reaction")).toHaveText(reaction);
    expect(await tab.page.content()).not.toContain("on the d20");
    await referee(tab);
    await expect(tab.dialog).toContainText(secret);
  };
  await phone.page.goBack();
  await phone.tap("Undo");
  await stillSecret(phone);
  await phone.page.reload();
  await stillSecret(phone);
  await phone.tap("Close");

  const second = new Phone(await context.newPage());
  await second.open();
  await stillSecret(second);
  await phone.tap("Try a ruse");
  await expect(second.find("switch", "A ruse is tried")).toBeChecked();
  await phone.tab("More");
  await phone.tap("Delete this campaign");
  await phone.tap("Delete");
  await expect(second.dialog).toHaveCount(0);
  expect(Object.keys(await phone.stored()).join()).not.toContain("parley");
});

test("a referee with no sheets and no storage judges a called reaction", async ({ phone }) => {
  await phone.page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    }),
  );
  await phone.open();
  await phone.tab("Parley");
  await referee(phone);
  await phone.tap("Roll the d6");
  await expect(phone.alert).toContainText("The reaction comes first");
  await phone.enter("Reaction", "40");
  await expect(phone.alert).toContainText("Reaction must be a whole number");
  for (const [name, value] of Object.entries({ CHA: "9", INT: "16", WIS: "16", Reaction: "7" }))
    await phone.fill(name, value);
  await phone.choose("4");
  await phone.flip("A ruse is tried");
  await expect(outcome(phone)).toHaveText([/^Hostile/, /^The ruse holds/, /^No hint/]);
  await phone.tap("Next parley");
  await expect(phone.find("textbox", "Reaction")).toHaveValue("");
  await expect(phone.find("textbox", "CHA")).toHaveValue("9");
  await phone.tap("Close");
  await expect(phone.text("cannot store the parley")).toBeVisible();
});
