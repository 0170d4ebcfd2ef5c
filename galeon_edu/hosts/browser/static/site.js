// The site's shell: it follows the address, and shows one of its own pages or a screen of the runtime.

import { findControl } from "../../../ui/static/controls.js";
import { askForLastingStorage, keepOffline, warnOfSafari } from "./keeping.js";
import { keepLink } from "./links.js";
import { byId, made, note, notify, say, settings, showNotices, stamped } from "./page.js";
import { openRuntime } from "./runtime.js";
import { openStore } from "./store.js";
import { showProgress, startWaiting, stopWaiting } from "./waiting.js";

/** @typedef {import("./runtime.js").Address} Address */

const OWN_PAGES = ["start", "teacher"]; // they show without Python
const TEACHERS = ["class", "match", "received"];

const html = document.documentElement;
const siteBase = new URL(".", location.href);
const store = openStore(`galeon ${siteBase.pathname}`, hearStore);
/** @type {Map<string, number>} */
const scrolled = new Map();
/** @type {ReturnType<typeof openRuntime>} */
let runtime;
let showing = ""; // the page's name
let shownHash = ""; // Python's news of an address that the pupil has just left must not bring it back
let running = false; // Python is
let unstored = false; // some work is only in this tab

const linkTo = (/** @type {Address} */ address) => `#${new URLSearchParams(address)}`;

/** @returns {Address} */
function readAddress() {
  const address = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const wishes = [address.lang, note("localStorage", "lang"), ...navigator.languages];
  const lang = wishes.map((wish) => wish?.slice(0, 2).toLowerCase()).find((wish) => wish in settings.words) ?? "en";
  return { ...address, lang };
}

/** @param {Address} address */
const lessonOf = ({ mission, lesson }) => mission?.match(/^l(\d+)-/i)?.[1] ?? lesson;

/** @param {Address} address */
function nameOf(address) {
  if ("lesson" in address || "mission" in address) return `lesson-${lessonOf(address)}`;
  return address.page ?? (Object.keys(address).length > 1 ? "" : "start");
}

/** @param {Address} address */
function showBar(address) {
  const [{ lang }, name] = [address, nameOf(address)];
  /** @param {string} id @param {Address} to @param {(Node | string)[]} label */
  const link = (id, to, ...label) => made("a", { id, className: "s-button", href: linkTo(to) }, ...label);
  const [up, upName] = TEACHERS.includes(name) ? [{ lang, page: "teacher" }, "teacher"] : [{ lang }, "start"];
  const known = name.startsWith("lesson-") || [...TEACHERS, "teacher", "game", "practice", "editor"].includes(name);
  const title = (known && say(name)) || "";
  const languages = Object.entries(settings.words)
    .filter(([other]) => other !== lang)
    .map(([other, { language }]) => Object.assign(link(`lang-${other}`, { ...address, lang: other }, language), { lang: other }));
  const parts =
    name === "start"
      ? [made("h1", { className: "s-name" }, "Galeon"), made("span", { className: "s-motto" }, say("motto")), link("to-teacher", { lang, page: "teacher" }, say("teacher"))]
      : [link("up", up, stamped("sign-previous"), made("span", {}, say(upName))), made("h1", {}, title || "Galeon")];
  byId("bar").replaceChildren(...parts, ...languages);
  document.title = title ? `${title} · Galeon` : "Galeon";
}

/** Back and reload keep the pupil. So does a lesson opened from the map, once the map shows whose it is. */
function seatToKeep() {
  const recent = Date.now() - Number(note("sessionStorage", "touched")) < 1000 * settings.idleSeconds;
  const onward = showing === "start" ? running : showing && showing !== "teacher";
  return (recent && (history.state?.visited || onward) && note("sessionStorage", "seat")) || null;
}

/** Show at once all that needs no Python. What it gives opens the rest. */
async function showAddress() {
  const [address, seat] = [readAddress(), seatToKeep()];
  scrolled.set(showing, scrollY);
  [showing, shownHash] = [nameOf(address), location.hash];
  const own = OWN_PAGES.includes(showing);
  html.lang = note("localStorage", "lang", address.lang) || address.lang;
  html.dataset.galeon = "starting";
  showBar(address);
  showNotices();
  const start = showing === "start";
  byId("page").replaceChildren(own && !(start && running) ? stamped(`${showing}-${address.lang}`) : "");
  byId("foot").replaceChildren(start && !running ? stamped(`foot-${address.lang}`) : "");
  scrollTo(0, (own && scrolled.get(showing)) || 0);
  stopWaiting();
  runtime?.open(showing === "teacher" ? null : address, seat);
  if (!running) await keepLink(address, store, () => !unstored && !running);
  if (!own && html.dataset.galeon !== "ready") await startWaiting(address, running ? "" : lessonOf(address));
}

/** Python's map takes the place of the one from the build, with the same focus. */
function takeOverMap() {
  const [key, top] = [/** @type {HTMLElement | null} */ (document.activeElement)?.dataset.id, scrollY];
  const built = byId("page").hasChildNodes();
  byId("page").replaceChildren();
  byId("foot").replaceChildren(stamped(`foot-${html.lang}`));
  if (key) findControl(byId("screen"), key)?.focus({ preventScroll: true });
  scrollTo(0, built ? top : (scrolled.get("start") ?? 0));
}

function keepSite() {
  keepOffline(showing === "teacher" || TEACHERS.includes(showing) ? ["guide/", "print/"] : [`guide/${html.lang}/`]);
}

/** @param {import("../../../ui/static/screen.js").Message} news */
function hear(news) {
  if (news.starting) {
    [running, html.dataset.galeon] = [false, "starting"];
    notify("failed", null);
    if (runtime && !OWN_PAGES.includes(showing)) startWaiting(readAddress());
  }
  if (news.loaded) showProgress(news.loaded);
  if (news.opened) {
    document.getElementById("link-kept")?.remove();
    stopWaiting();
    if (showing === "start") takeOverMap();
    [running, html.dataset.galeon] = [true, "ready"];
    if (!OWN_PAGES.includes(showing) && document.activeElement === document.body) {
      /** @type {HTMLElement | null} */ (document.querySelector("#screen > .galeon"))?.focus({ preventScroll: true });
    }
    keepSite();
  }
  if (news.failed) {
    console.error(news.failed);
    stopWaiting();
    const act = () => (unstored ? runtime.restart() : location.reload());
    notify("failed", { text: running ? "failed" : "not-loaded", action: "retry", sign: "again", act, grave: true });
  }
  if (news.address && location.hash === shownHash) {
    history.replaceState({ visited: true }, "", linkTo(news.address));
    shownHash = location.hash;
    note("sessionStorage", "seat", news.seat ?? "");
    showBar(news.address);
  }
  if (news.print) {
    byId("paper").innerHTML = news.print;
    addEventListener("pointerdown", () => byId("paper").replaceChildren(), { once: true });
    print();
  }
}

/** @param {"refused" | "full" | null} trouble @param {boolean} waits whether any work waits to be stored */
function hearStore(trouble, waits) {
  unstored = waits;
  const act = () => runtime.save("pupil");
  notify("storage", trouble && { text: `storage-${trouble}`, action: "save", sign: "download", act, grave: true });
  if (!trouble) askForLastingStorage();
}

async function startSite() {
  history.scrollRestoration = "manual";
  warnOfSafari();
  addEventListener("hashchange", showAddress);
  await showAddress(); // the chart comes before megabytes fill the line
  const seat = history.state?.visited ? seatToKeep() : null;
  const base = siteBase.href;
  runtime = openRuntime({ parent: byId("screen"), manifest: settings.manifest, base, site: base, store, tell: hear });
  runtime.open(showing === "teacher" ? null : readAddress(), seat);

  for (const event of ["click", "keydown"]) {
    addEventListener(event, () => note("sessionStorage", "touched", String(Date.now())), true);
  }
  byId("page").addEventListener("click", ({ target }) => {
    if (/** @type {Element} */ (target).closest("[data-id=backup]")) runtime.save("all");
  });
  addEventListener("beforeunload", (event) => unstored && event.preventDefault());
  // A page that slept in the browser's history has missed what other tabs wrote.
  addEventListener("pageshow", (event) => /** @type {PageTransitionEvent} */ (event).persisted && runtime.restart());
}

if (!html.className) startSite();
