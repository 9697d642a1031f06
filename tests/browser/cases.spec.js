import { cases, expect, test } from "./player.js";

for (const file of ["stone", "slots"]) {
  test(`the ${file} cases give their answers through #t= links`, async ({ phone }) => {
    for (const one of cases(file)) {
      await test.step(one.why, async () => {
        await phone.preview(one.sheet);
        await expect(phone.load).toHaveText(one.load);
        if (one.wealth) await expect(phone.wealth).toHaveText(one.wealth);
        if (!one.afterDrop) return;
        await phone.tap("Keep");
        await phone.tap("Drop what's in hand");
        await expect(phone.load).toHaveText(one.afterDrop);
        await phone.tap("Pick up");
        await expect(phone.load).toHaveText(one.load);
      });
    }
  });
}
