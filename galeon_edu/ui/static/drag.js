// Dice are dragged into an order, along it and out of it, by finger or mouse. `screens/board/tray.py` hears where one fell.

const DRAG_PIXELS = 10; // a shakier tap than this is a drag
export const NEAR_PIXELS = 22; // a die let go so near the mat is on it

/** @param {Element} element @param {number} x @param {number} y */
export function isOver(element, x, y, margin = 0) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return x >= left - margin && x <= right + margin && y >= top - margin && y <= bottom + margin;
}

/**
 * The gap nearest to a point: how many dice lie before it, the repeat tile that it is in (or 0), and where it is.
 * @param {Element} mat @param {number} x @param {number} y
 */
function gapAt(mat, x, y) {
  if (!isOver(mat, x, y, NEAR_PIXELS)) return null;
  const tile = [...mat.querySelectorAll("[data-tile]")].find((each) => isOver(each, x, y));
  const things = [...(tile ?? mat).children].filter((each) => each.matches(".g-slot, [data-tile]"));
  const dice = [...mat.querySelectorAll("button.g-slot")];
  const first = Number(dice[0]?.getAttribute("data-id")?.replace("slot-", "") ?? 1) - 1; // a long order shows only a part
  const gaps = things.flatMap((thing) => {
    const { left, right, top, height } = thing.getBoundingClientRect();
    const before = dice.filter((die) => thing.compareDocumentPosition(die) === Node.DOCUMENT_POSITION_PRECEDING).length;
    const inside = dice.filter((die) => thing.contains(die)).length;
    const sides = [[left - 3, before], [right + 3, before + inside]];
    return sides.slice(0, inside ? 2 : 1).map(([side, place]) => {
      const away = Math.abs(side - x) + 20 * Math.max(Math.abs(top + height / 2 - y) - height / 2, 0); // its own row first
      return { place: first + place, tile: tile?.getAttribute("data-tile") ?? "0", side, top, height, away };
    });
  });
  return gaps.sort((one, other) => one.away - other.away)[0] ?? null;
}

/** It lies outside the screen, where a new page cannot sweep it away. @param {string} name */
export function floating(name) {
  return document.body.appendChild(Object.assign(document.createElement("div"), { className: `galeon-${name}` }));
}

/**
 * @typedef {object} Carried a thing that has been lifted
 * @property {(x: number, y: number) => void} move
 * @property {() => void} putDown takes away all that was shown
 * @property {(x: number, y: number) => string} fallsAt where it falls; nothing if it stays as it was
 */

/** @param {HTMLElement} grip @param {PointerEvent} start @param {() => Carried} lift @param {(where: string) => void} dropped */
function carry(grip, start, lift, dropped) {
  /** @type {Carried | undefined} */
  let carried;

  /** @param {PointerEvent} event */
  function move({ pointerId, clientX: x, clientY: y }) {
    if (pointerId !== start.pointerId) return;
    if (!carried && Math.hypot(x - start.clientX, y - start.clientY) >= DRAG_PIXELS) carried = lift();
    carried?.move(x, y);
  }

  /** @param {PointerEvent} event */
  function end({ type, pointerId, clientX: x, clientY: y }) {
    if (pointerId !== start.pointerId) return;
    removeEventListener("pointermove", move, true);
    removeEventListener("pointerup", end, true);
    removeEventListener("pointercancel", end, true);
    carried?.putDown();
    if (!carried || type === "pointercancel") return;
    if (isOver(grip, x, y)) return grip.click(); // a tap that slid
    const where = carried.fallsAt(x, y);
    if (where) dropped(where);
  }

  addEventListener("pointermove", move, true);
  addEventListener("pointerup", end, true);
  addEventListener("pointercancel", end, true);
}

/**
 * @param {HTMLElement} root @param {string} grips what can be dragged
 * @param {(grip: HTMLElement, start: PointerEvent) => Carried} lift @param {(fall: string) => void} drop
 */
export function listenToGrips(root, grips, lift, drop) {
  let dragged = false;
  root.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button) return;
    dragged = false;
    /** @type {HTMLElement | null} */
    const grip = /** @type {Element} */ (event.target).closest(grips);
    if (!grip) return;
    const lifted = () => {
      dragged = true;
      return lift(grip, event);
    };
    carry(grip, event, lifted, (where) => drop(`${grip.dataset.id} ${where}`));
  });
  root.addEventListener("click", (event) => dragged && event.detail && event.stopPropagation(), true);
}

/** @param {HTMLElement} die @returns {Carried} */
function liftDie(die) {
  const mat = die.closest("[data-id=tray]")?.querySelector(".g-order");
  const [mark, held, faded] = [floating("gap"), floating("held"), die.animate({ opacity: 0.3 }, { fill: "both" })];
  held.innerHTML = die.querySelector("svg")?.outerHTML ?? "";
  return {
    move(x, y) {
      if (!mat) return;
      const { top, bottom } = mat.getBoundingClientRect();
      if (isOver(mat, x, y, NEAR_PIXELS)) mat.scrollTop += y < top + 12 ? -8 : y > bottom - 12 ? 8 : 0;
      const gap = gapAt(mat, x, y);
      held.style.cssText = `left:${x}px;top:${y}px`;
      held.classList.toggle("galeon-leaving", !gap && mat.contains(die));
      mark.style.cssText = gap ? `left:${gap.side}px;top:${gap.top}px;height:${gap.height}px` : "display:none";
    },
    putDown() {
      held.remove();
      mark.remove();
      faded.cancel();
    },
    fallsAt(x, y) {
      if (!mat?.isConnected) return "";
      const gap = gapAt(mat, x, y);
      return gap ? `${gap.place} ${gap.tile}` : mat.contains(die) ? "out" : "";
    },
  };
}

/** @param {HTMLElement} root @param {(fall: string) => void} drop is told the die's key, and its gap and tile or "out" */
export function listenToDrags(root, drop) {
  listenToGrips(root, "[data-id=tray] button:is(.g-slot, .g-die):not([aria-disabled])", liftDie, drop);
}
