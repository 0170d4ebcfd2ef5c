// Dice are dragged into an order, along it and out of it, by finger or mouse. `screens/board/tray.py` hears where one fell.

export const DRAG_PIXELS = 10; // a shakier tap than this is a drag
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

/** @param {HTMLElement} die @param {PointerEvent} start @param {() => void} lifted @param {(where: string) => void} dropped */
function carry(die, start, lifted, dropped) {
  const mat = /** @type {Element} */ (die.closest("[data-id=tray]")?.querySelector(".g-order"));
  /** @type {{ held: HTMLElement, mark: HTMLElement, faded: Animation } | undefined} */
  let shown;

  /** @param {PointerEvent} event */
  function move({ pointerId, clientX: x, clientY: y }) {
    if (pointerId !== start.pointerId) return;
    if (!shown) {
      if (Math.hypot(x - start.clientX, y - start.clientY) < DRAG_PIXELS) return;
      shown = { mark: floating("gap"), held: floating("held"), faded: die.animate({ opacity: 0.3 }, { fill: "both" }) };
      shown.held.innerHTML = die.querySelector("svg")?.outerHTML ?? "";
      lifted();
    }
    const { top, bottom } = mat.getBoundingClientRect();
    if (isOver(mat, x, y, NEAR_PIXELS)) mat.scrollTop += y < top + 12 ? -8 : y > bottom - 12 ? 8 : 0;
    const gap = gapAt(mat, x, y);
    shown.held.style.cssText = `left:${x}px;top:${y}px`;
    shown.held.classList.toggle("galeon-leaving", !gap && mat.contains(die));
    shown.mark.style.cssText = gap ? `left:${gap.side}px;top:${gap.top}px;height:${gap.height}px` : "display:none";
  }

  /** @param {PointerEvent} event */
  function end({ type, pointerId, clientX: x, clientY: y }) {
    if (pointerId !== start.pointerId) return;
    removeEventListener("pointermove", move, true);
    removeEventListener("pointerup", end, true);
    removeEventListener("pointercancel", end, true);
    if (!shown) return;
    shown.held.remove();
    shown.mark.remove();
    shown.faded.cancel();
    if (type === "pointercancel" || !mat.isConnected) return;
    if (isOver(die, x, y)) return die.click(); // a tap that slid
    const gap = gapAt(mat, x, y);
    if (gap || mat.contains(die)) dropped(gap ? `${gap.place} ${gap.tile}` : "out");
  }

  addEventListener("pointermove", move, true);
  addEventListener("pointerup", end, true);
  addEventListener("pointercancel", end, true);
}

/** @param {HTMLElement} root @param {(fall: string) => void} drop is told the die's key, and its gap and tile or "out" */
export function listenToDrags(root, drop) {
  let dragged = false;
  root.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button) return;
    dragged = false;
    /** @type {HTMLElement | null} */
    const die = /** @type {Element} */ (event.target).closest("[data-id=tray] button:is(.g-slot, .g-die)");
    if (!die || die.hasAttribute("aria-disabled")) return;
    const lifted = () => {
      dragged = true;
    };
    carry(die, event, lifted, (where) => drop(`${die.dataset.id} ${where}`));
  });
  root.addEventListener("click", (event) => dragged && event.detail && event.stopPropagation(), true);
}
