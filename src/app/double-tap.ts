// A tap may close a dialog or bring another screen. The second half of a double tap must not hit what then lies there.

const DOUBLE_TAP_MS = 400;

/** Covers the spot of each tap on a button or a link for a moment. */
export function guardAgainstDoubleTaps(): void {
  const shield = ({ target, detail, clientX, clientY }: MouseEvent): void => {
    // A click from the keyboard has no position to cover.
    if (detail === 0 || !(target as Element).closest('button, a')) return;
    const cover = Object.assign(document.createElement('div'), { className: 'shield' });
    Object.assign(cover.style, { left: `${clientX}px`, top: `${clientY}px` });
    // Without this, a tap on the cover would take the focus away.
    cover.addEventListener('mousedown', (event) => {
      event.preventDefault();
    });
    document.body.append(cover);
    setTimeout(() => {
      cover.remove();
    }, DOUBLE_TAP_MS);
  };
  addEventListener('click', shield, { capture: true });
}
