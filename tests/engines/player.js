// A player at any engine's driver. Clicks and keys are real ones, aimed by role and name.
import assert from "node:assert/strict";
import { LIGHT, picture, rowFaultsIn } from "../browser/pixels.js";
import { ENTER, eventually } from "./drivers.js";

const SELECTORS = { button: "button:not([role])", textbox: "input, textarea" };

/** Runs in the page. Brings an element into view, and describes it. */
function look(selector, name) {
  const element = [...document.querySelectorAll(selector)].find(
    (one) => !one.closest("[inert]") && (one.ariaLabel ?? one.textContent) === name,
  );
  if (!element) return null;
  element.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = element.getBoundingClientRect();
  return { box: { x, y, width, height }, text: element.value || element.textContent };
}

export class Player {
  constructor(driver) {
    this.driver = driver;
  }

  find(role, name) {
    return eventually(async () => {
      const found = await this.driver.run(look, SELECTORS[role] ?? `[role=${role}]`, name);
      assert(found, `There is no ${role} "${name}".`);
      return found;
    });
  }

  async tap(name, role = "button") {
    const { x, y, width, height } = (await this.find(role, name)).box;
    await this.driver.click(Math.round(x + width / 2), Math.round(y + height / 2));
  }

  /** Types over whatever the field holds. */
  async enter(name, text, last = ENTER) {
    await this.tap(name, "textbox");
    await this.driver.run(() => document.activeElement.select());
    await this.driver.type(text + last);
  }

  fill(name, text) {
    return this.enter(name, text, "");
  }

  reads(status, text) {
    return eventually(async () => assert.equal((await this.find("status", status)).text, text));
  }

  names() {
    return this.driver.run(() =>
      [...document.querySelectorAll("[aria-label=Inventory] > *")].map((item) => item.ariaLabel),
    );
  }

  /** The canvas has the row where its mirror is, and the tier in its colour. */
  sees(row, tone) {
    return eventually(async () => {
      const load = await this.find("status", "Load");
      const { box } = await this.find("listitem", row);
      const shown = picture(
        await this.driver.screenshot(),
        await this.driver.run(() => innerWidth),
      );
      assert.deepEqual(rowFaultsIn(shown, box), []);
      assert(shown.find(LIGHT[tone], load.box).count > 50, "The tier is not drawn.");
    });
  }
}
