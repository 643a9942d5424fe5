// The HTML around the office's canvas. It knows only the messages of page.go, and it writes
// whatever people or maps say as text, never as markup.

/** @typedef {{send(name: string, data?: string): void, on(name: string, listener: (data: string) => void): void}} Game */
/** @typedef {{map: string, entry: string}} Address */
/** @typedef {{id: string, name: string, look: number, meeting: string, you: boolean}} Person */

const SIDES = /** @type {const} */ (["left", "top", "right", "bottom"]);
/** In CSS pixels. The camera ignores panels that leave less room. */
const VISITOR_SIZE = 64;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 */
function add(parent, tag, text = "") {
  const element = document.createElement(tag);
  element.textContent = text;
  return parent.appendChild(element);
}

/**
 * @param {Game} game
 * @param {string} name
 * @param {Function} listener Gets the message's JSON, parsed.
 */
function listen(game, name, listener) {
  game.on(name, (data) => listener(JSON.parse(data)));
}

/** Gives the keyboard focus back to the game. */
function leaveControls() {
  document.querySelector("canvas")?.focus();
}

/**
 * Each room has an entry in the tab's history, whose state is the visitor's position there.
 * So a reload and the Back button find the position, and a link does not.
 * @param {Game} game
 */
function connectHistory(game) {
  /** @param {Address} to */
  const link = (to) => {
    const url = new URL(location.href);
    if (to.map) url.searchParams.set("map", to.map);
    else url.searchParams.delete("map");
    url.hash = encodeURIComponent(to.entry);
    return url;
  };
  listen(game, "address", (/** @type {Address} */ to) => history.pushState(null, "", link(to)));
  listen(game, "redirect", (/** @type {Address} */ to) => history.replaceState(null, "", link(to)));
  game.on("position", (data) => history.replaceState(data, ""));
  addEventListener("popstate", () => game.send("navigate", history.state ?? "")); // an edited # fires it too
  if (history.state) game.send("resume", history.state);
}

/** @param {Game} game */
function connectLogin(game) {
  const [panels, problem] = [byId("panels"), byId("problem")];
  listen(game, "panels", (/** @type {boolean} */ shown) => {
    panels.hidden = !shown;
    problem.replaceChildren();
  });
  // A new element is read out even if its text is the same as the last one's.
  listen(game, "problem", (/** @type {string} */ text) => {
    problem.replaceChildren();
    add(problem, "p", text).setAttribute("role", "alert");
  });
  addEventListener("keydown", (e) => {
    // The field prevents the default unless the key has ended a composition.
    if (e.key === "Escape" && e.defaultPrevented && e.target instanceof HTMLInputElement) game.send("escape");
  });
}

/** @param {Game} game */
function connectNotes(game) {
  for (const name of ["place", "status", "notice", "prompt"]) {
    listen(game, name, (/** @type {string} */ text) => {
      byId(name).textContent = text;
      byId(name === "prompt" ? "act" : name).hidden = !text;
    });
  }
  game.on("tapped", () => byId("help").classList.add("known"));
  byId("act").onclick = () => game.send("act");
  byId("emotes")
    .querySelectorAll("button")
    .forEach((button, i) => {
      button.onclick = () => game.send("emote", String(i));
    });
}

/** @param {Game} game */
function connectPeople(game) {
  /** @type {Map<string, HTMLElement>} */
  const rows = new Map();
  const count = () => {
    byId("count").textContent = `${rows.size} here`;
    byId("people").hidden = rows.size === 0;
  };
  listen(game, "person", (/** @type {Person} */ person) => {
    const row = rows.get(person.id) ?? add(byId("list"), "li");
    if (person.you) byId("list").prepend(row);
    rows.set(person.id, row);
    row.replaceChildren();
    add(row, "i").style.backgroundImage = `url(client/people/${Number(person.look)}.png)`;
    add(row, "bdi", person.name);
    add(row, "small", person.you ? "you" : person.meeting);
    count();
  });
  listen(game, "gone", (/** @type {string} */ id) => {
    rows.get(id)?.remove();
    rows.delete(id);
    count();
  });
  listen(game, "forget", () => {
    rows.clear();
    byId("list").replaceChildren();
    count();
  });
  byId("people").toggleAttribute("open", innerWidth > 900);
  if (new URLSearchParams(location.search).has("inspect")) byId("people").classList.add("low");
  byId("rename").onclick = () => game.send("rename");
}

/** @param {string} address */
function webURL(address) {
  try {
    const url = new URL(address, document.baseURI);
    return address && (url.protocol === "https:" || url.protocol === "http:") ? url : null;
  } catch {
    return null;
  }
}

/** @param {Game} game */
function connectWebsites(game) {
  const panel = byId("site");
  listen(game, "site", (/** @type {string} */ address) => {
    const url = webURL(address);
    if (panel.contains(document.activeElement)) leaveControls();
    panel.querySelector("iframe")?.remove();
    panel.hidden = !url;
    if (!url) return;
    const frame = document.createElement("iframe");
    // Without allow-same-origin, not even a page beside the office can reach it or its storage.
    frame.sandbox.add("allow-scripts", "allow-forms", "allow-popups");
    frame.referrerPolicy = "no-referrer";
    frame.title = url.origin === location.origin ? url.pathname.slice(1) : url.host;
    frame.src = url.href;
    byId("site-name").textContent = frame.title;
    byId("site-tab").setAttribute("href", url.href);
    panel.append(frame);
  });
  listen(game, "tab", (/** @type {string} */ address) => {
    const url = webURL(address);
    if (url) open(url, "_blank", "noopener,noreferrer");
  });
  byId("site-tab").onclick = leaveControls;
  byId("close-site").onclick = () => game.send("close-site");
}

/**
 * Returns the area in which the visitor's center can be without touching the panels.
 * @param {Record<(typeof SIDES)[number], number>} cover
 */
function freeArea({ left, top, right, bottom }) {
  return Math.max(0, innerWidth - left - right - VISITOR_SIZE) * Math.max(0, innerHeight - top - bottom - VISITOR_SIZE);
}

/**
 * Tells the game how much of each side the panels cover, so that it keeps the visitor in sight.
 * @param {Game} game
 */
function reportCover(game) {
  const panels = ["site", "people", "chat", "act", "emotes"].map(byId);
  const observer = new ResizeObserver(() => {
    let cover = { left: 0, top: 0, right: 0, bottom: 0 };
    for (const panel of panels) {
      const box = panel.getBoundingClientRect();
      if (!box.width || (panel instanceof HTMLDetailsElement && !panel.open)) continue;
      const reach = { left: box.right, top: box.bottom, right: innerWidth - box.left, bottom: innerHeight - box.top };
      // A panel counts for the side where it costs least, or not at all if it would leave no room.
      const [best] = SIDES.map((side) => ({ ...cover, [side]: Math.max(cover[side], Math.round(reach[side])) }))
        .filter((next) => freeArea(next) > 0)
        .sort((a, b) => freeArea(b) - freeArea(a));
      cover = best ?? cover;
    }
    game.send("cover", JSON.stringify(cover));
  });
  for (const element of [document.body, ...panels]) observer.observe(element);
}

/** @param {Game} game */
function connect(game) {
  // A click on a button leaves the keyboard focus where it was, so the arrows still walk.
  byId("panels").onmousedown = (e) => {
    if (e.target instanceof Element && e.target.closest("button, summary")) e.preventDefault();
  };
  connectHistory(game);
  connectLogin(game);
  connectNotes(game);
  connectPeople(game);
  // The chat's scripts are not imported: an import has no version in its address, and may be stale after an update.
  byId("chat").dispatchEvent(new CustomEvent("game", { detail: game }));
  connectWebsites(game);
  reportCover(game);
}

// The page's next script mounts the game, which adds its canvas long before it says anything.
new MutationObserver((_, observer) => {
  const game = Reflect.get(window, "game");
  if (!game) return;
  observer.disconnect();
  connect(game);
}).observe(document.body, { childList: true });
