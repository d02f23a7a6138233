/**
 * Close a modal dialog at a tap outside it, as `closedby="any"` would if Safari had it.
 * @param {HTMLDialogElement} dialog
 */
export function closeAtBackdrop(dialog) {
  let beganOutside = false;
  /** @param {MouseEvent} event */
  const outside = ({ target, x, y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  };
  dialog.addEventListener("pointerdown", (event) => (beganOutside = outside(event)));
  dialog.addEventListener("click", (event) => beganOutside && outside(event) && dialog.close());
}
