// Keeps the app the size of what can be seen, so that the keyboard never covers a field.
import { send, setView } from "./core.ts";
import { isField } from "./elements.ts";
import { Message } from "./protocol.ts";

const app = document.getElementById("app") as HTMLElement;
const stage = document.getElementById("stage") as HTMLElement;
const rem = document.getElementById("rem") as HTMLElement;
const dark = matchMedia("(prefers-color-scheme: dark)");
let shown = "";

/** Tells the wasm the view. Returns whether it has changed. */
export function measureView(): boolean {
  // A pinch also shrinks the visual viewport, but must only magnify.
  if (visualViewport && Math.abs(visualViewport.scale - 1) < 0.01) {
    app.style.top = `${visualViewport.offsetTop}px`;
    app.style.height = `${visualViewport.height}px`;
  }
  const { width, height } = stage.getBoundingClientRect();
  const view = [
    width,
    height,
    devicePixelRatio,
    rem.getBoundingClientRect().width / 16,
    dark.matches,
  ] as const;
  if (view.join() === shown) return false;
  shown = view.join();
  setView(...view);
  return true;
}

function redraw(): void {
  if (!measureView()) return;
  send(Message.draw);
  if (isField(document.activeElement)) document.activeElement.scrollIntoView({ block: "nearest" });
}

function watchPixelRatio(): void {
  const onChange = (): void => {
    redraw();
    watchPixelRatio();
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, {
    once: true,
  });
}

export function followViewport(): void {
  const sizes = new ResizeObserver(redraw);
  sizes.observe(stage);
  sizes.observe(rem);
  visualViewport?.addEventListener("resize", redraw);
  visualViewport?.addEventListener("scroll", redraw);
  dark.addEventListener("change", redraw);
  watchPixelRatio();
}
