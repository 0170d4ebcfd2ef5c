// Work done in this tablet's Python, on its way to the laptop. It waits here, over a reload too, until it has been saved.

/** @typedef {import("../../ui/static/screen.js").Message} Message */
/** @typedef {{ pupil: string, at: number } & Message} Piece as `storage/tablet_work.py` reads it */

const UNSENT = "galeon-unsent ";
const UNSENT_DAYS = 14;
const GAP_MILLISECONDS = 150; // what is typed meanwhile goes as one draft
const RETRY_MILLISECONDS = 1500;
const [DISK_REFUSED, NEVER] = [507, [400, 413]];

/** Status 0 stands for no answer. @param {string} address @param {RequestInit} [options] @returns {Promise<[number, Message]>} */
export async function askLaptop(address, options) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), 15_000);
  try {
    const reply = await fetch(address, { ...options, signal: stop.signal });
    return [reply.status, await reply.json().catch(() => ({}))];
  } catch {
    return [0, {}];
  } finally {
    clearTimeout(timer);
  }
}

/** @param {string} name @param {Piece} [piece] */
function noteUnsent(name, piece) {
  try {
    if (piece) localStorage.setItem(name, JSON.stringify({ noted: Date.now(), piece }));
    else localStorage.removeItem(name);
  } catch {
    // it still waits in this page
  }
}

/** @returns {[string, Piece][]} the oldest first */
function notedUnsent() {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(UNSENT));
    /** @type {[string, Piece][]} */
    const pieces = [];
    for (const name of names) {
      const { noted, piece } = JSON.parse(localStorage[name]);
      if (Date.now() - noted < UNSENT_DAYS * 86_400_000) pieces.push([name, piece]);
      else noteUnsent(name);
    }
    return pieces.sort(([, one], [, other]) => one.at - other.at);
  } catch {
    return [];
  }
}

/** @param {number} most bytes in one piece @param {(piece: Piece) => void} refused hears of one that will never be saved */
export function openUnsent(most, refused) {
  const waiting = new Map(notedUnsent());
  /** @type {Set<() => void>} */
  const watchers = new Set();
  /** @type {WeakSet<Piece>} the laptop has them, and says itself that its disk does not */
  const heard = new WeakSet();
  let [sending, hurry] = [false, () => {}];

  /** Whether the same pupil's next piece is worth sending now. @param {string} name @param {Piece} piece */
  async function sendPiece(name, piece) {
    const body = new Blob([JSON.stringify(piece)]);
    const [status] = body.size > most ? [413] : await askLaptop("/api/python", { method: "POST", body });
    const over = status === 200 || NEVER.includes(status);
    if (NEVER.includes(status)) refused(piece);
    if (status === DISK_REFUSED) heard.add(piece);
    if (over && waiting.get(name) === piece) {
      waiting.delete(name);
      noteUnsent(name);
    }
    for (const watcher of watchers) watcher();
    return over || status === DISK_REFUSED;
  }

  async function sendAll() {
    if (sending) return hurry();
    sending = true;
    while (waiting.size) {
      const held = new Set();
      for (const [name, piece] of [...waiting]) {
        if (!held.has(piece.pupil) && !(await sendPiece(name, piece))) held.add(piece.pupil);
      }
      await new Promise((wake) => setTimeout(wake, GAP_MILLISECONDS));
      if ([...waiting.values()].some((piece) => !held.has(piece.pupil) && !heard.has(piece))) continue;
      await new Promise((wake) => {
        hurry = () => wake(null);
        setTimeout(wake, RETRY_MILLISECONDS);
      });
    }
    sending = false;
  }

  sendAll();
  return {
    /** @param {string} what a later piece of this name takes its place @param {Piece} piece */
    add(what, piece) {
      const name = `${UNSENT}${piece.pupil} ${what}`;
      waiting.set(name, piece);
      noteUnsent(name, piece);
      sendAll();
    },

    /** It ends when the laptop has all that this pupil has done. @param {string} pupil @returns {Promise<void>} */
    arrived(pupil) {
      return new Promise((resolve) => {
        function watcher() {
          if ([...waiting.values()].some((piece) => piece.pupil === pupil && !heard.has(piece))) return;
          watchers.delete(watcher);
          resolve();
        }
        watchers.add(watcher);
        watcher();
        hurry();
      });
    },
  };
}
