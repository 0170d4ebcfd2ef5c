// Blocks are dragged into a program, about it and out of it. `screens/mission/blocks/editor.py` hears where one fell.

import { findAll } from "./controls.js";
import { floating, isOver, listenToGrips, NEAR_PIXELS } from "./drag.js";

const SCROLL_PIXELS = 70; // so near the window's edge, a drag scrolls the page
const SIDE_BY_SIDE = 700; // as in blocks.css; on a narrower screen the ship is followed, and not the running block

/**
 * The nearest place for a block: its mouth, how many blocks lie before it there, and a bar to show it by.
 * @param {HTMLElement} bench @param {Element} carried @param {number} x @param {number} y
 */
function socketAt(bench, carried, x, y) {
  if (!isOver(bench, x, y, NEAR_PIXELS)) return null;
  const mouths = findAll(bench, "[data-mouth]").filter((mouth) => !carried.contains(mouth));
  const sockets = mouths.flatMap((mouth) => {
    let before = 0;
    return [...mouth.children].flatMap((child) => {
      const { left, right, top, bottom, height } = child.getBoundingClientRect();
      const own = child.matches("[data-piece]") ? before++ : before;
      const bars = child.matches(".g-holder")
        ? [[own, left, top - 4, 110, 6], [own + 1, left, bottom - 2, 110, 6]]
        : [[own, left - 4, top, 6, height], [before, before > own ? right - 2 : left - 4, top, 6, height]];
      return bars.map(([place, across, down, wide, tall]) => {
        const aside = isOver(child, x, y) && !child.matches("[data-piece]") ? 0 : Math.max(across - x, x - across - wide, 0);
        const away = aside + 8 * Math.max(down - y, y - down - tall, 0); // its own row first
        return { where: `${mouth.dataset.mouth} ${place}`, away, style: `left:${across}px;top:${down}px;width:${wide}px;height:${tall}px` };
      });
    });
  });
  return sockets.sort((one, other) => one.away - other.away)[0] ?? null;
}

/** @param {HTMLElement} grip @param {PointerEvent} start @returns {import("./drag.js").Carried} */
function liftBlock(grip, start) {
  /** @type {HTMLElement | null | undefined} */
  const bench = grip.closest(".g-blocks")?.querySelector(".g-bench");
  const piece = grip.closest("[data-piece]") ?? grip;
  const { left, top, width } = piece.getBoundingClientRect();
  const lift = start.pointerType === "touch" ? 36 : 0; // out from under the finger
  const [mark, held, faded] = [floating("socket"), floating("carried"), piece.animate({ opacity: 0.3 }, { fill: "both" })];
  held.classList.add("galeon");
  held.innerHTML = `<div class="${bench?.contains(piece) ? "g-bench" : "g-palette"}" style="all:unset">${piece.outerHTML}</div>`;
  return {
    move(x, y) {
      if (!bench) return;
      if (y > innerHeight - SCROLL_PIXELS && bench.getBoundingClientRect().bottom > y) scrollBy(0, 10);
      const socket = socketAt(bench, piece, x, y);
      held.style.cssText = `left:${left + x - start.clientX}px;top:${top + y - start.clientY - lift}px;width:${width + 12}px`;
      held.classList.toggle("galeon-thrown", !socket && bench.contains(piece));
      mark.style.cssText = socket?.style ?? "display:none";
    },
    putDown() {
      held.remove();
      mark.remove();
      faded.cancel();
    },
    fallsAt: (x, y) => (bench?.isConnected ? (socketAt(bench, piece, x, y)?.where ?? (bench.contains(piece) ? "out" : "")) : ""),
  };
}

/** Gives the call that keeps the running block, or else the place for the next one, in the window. @param {HTMLElement} root */
export function followBlocks(root) {
  let last = "";
  return () => {
    const item = ["[aria-current]", ".g-tests", ".g-block-gap[aria-pressed=true]"].flatMap((it) => findAll(root, `.g-bench ${it}`))[0];
    const bench = item?.closest(".g-bench")?.getBoundingClientRect();
    const now = bench ? `${item.dataset.id} ${Math.round(item.getBoundingClientRect().top - bench.top)}` : "";
    const working = document.activeElement?.closest(".g-building") && root.contains(document.activeElement);
    const stage = root.clientWidth < SIDE_BY_SIDE && item?.hasAttribute("aria-current") ? root.querySelector(".g-stage") : null;
    if (bench && now !== last && working && bench.top < innerHeight && bench.bottom > 0) (stage ?? item).scrollIntoView({ block: "nearest" });
    last = now;
  };
}

/** @param {HTMLElement} root @param {(fall: string) => void} drop is told the block's key, and its mouth and place or "out" */
export function listenToBlocks(root, drop) {
  listenToGrips(root, "[data-grip]", liftBlock, drop);
}
