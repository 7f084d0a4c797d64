// Keeps the stage above the keyboard. Android makes the window shorter for one, but
// iOS lays it over the page, and says so only in the visual viewport.

const root = document.documentElement;

/** Returns the height of the window less any keyboard's. Zooming in makes no difference. */
export const clearHeight = () => (visualViewport ? Math.round(visualViewport.height * visualViewport.scale) : innerHeight);

/** @param {() => void} onResize */
export function avoidKeyboard(onResize) {
  const fit = () => {
    const covered = clearHeight() < root.clientHeight - 1;
    root.toggleAttribute("data-keyboard", covered);
    if (!covered) return;
    root.style.setProperty("--clear-top", `${Math.min(visualViewport?.offsetTop ?? 0, root.clientHeight - clearHeight())}px`);
    root.style.setProperty("--clear-height", `${clearHeight()}px`);
  };
  visualViewport?.addEventListener("scroll", fit);
  visualViewport?.addEventListener("resize", () => {
    fit();
    onResize();
    const field = document.activeElement;
    if (!(field instanceof HTMLInputElement) || visualViewport?.scale !== 1) return;
    // The field comes last, in case there is room for only one.
    for (const part of [field.closest(".sheet, .page")?.querySelector(".primary"), field]) part?.scrollIntoView({ block: "nearest" });
  });
}
