/**
 * Run it on a player's view. Lists what lies over the playfield or over another part, what reaches out of the view,
 * and each control that is too small for a finger.
 */
export function faultsOfLayout(view) {
  const boxOf = (element) => element.getBoundingClientRect();
  const nameOf = (element) => element.ariaLabel ?? (element.textContent || element.className);
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const parts = [...view.querySelectorAll(".playfield, button, input, .readout, .banner, .level-name")]
    .concat([...view.getRootNode().querySelectorAll(".toast, .warning")])
    .filter((part) => boxOf(part).width > 0);
  const whole = boxOf(view);
  return parts.flatMap((part, index) => {
    const { left, top, right, bottom, width, height } = boxOf(part);
    const outside = Math.max(whole.left - left, whole.top - top, right - whole.right, bottom - whole.bottom);
    return [
      outside > 1 && `${nameOf(part)} is cut off`,
      part.matches("button, input") && Math.min(width, height) < 44 && `${nameOf(part)} is too small`,
      ...parts
        .slice(0, index)
        .map((other) => overlap(boxOf(part), boxOf(other)) && `${nameOf(part)} lies over ${nameOf(other)}`),
    ].filter(Boolean);
  });
}

/** Run it on a dialog. Lists the choices that are not wholly in sight, or are too small for a finger or their words. */
export function faultsOfMenu(dialog) {
  const whole = dialog.getBoundingClientRect();
  return [...dialog.querySelectorAll(".actions > *")]
    .filter((choice) => {
      const { top, bottom, width, height } = choice.getBoundingClientRect();
      const isCut = top < whole.top || bottom > whole.bottom || choice.scrollWidth > choice.clientWidth;
      return isCut || Math.min(width, height) < 44;
    })
    .map((choice) => choice.textContent);
}
