// Collects the page's errors, which WebKit's driver does not report.
window.errors = [];
console.error = (
  (log) =>
  (text, ...rest) => {
    errors.push(String(text));
    log(text, ...rest);
  }
)(console.error);
addEventListener("error", (e) => errors.push(e.message));
addEventListener("unhandledrejection", (e) => errors.push(String(e.reason)));

// Go seeds its random numbers from this, so a game starts alike in every browser.
{
  let state = 1;
  crypto.getRandomValues = (array) => {
    for (let i = 0; i < array.length; i++) {
      state = (state * 48271) % 2147483647;
      array[i] = state;
    }
    return array;
  };
}

// Gathers the "log" messages of window.game from its start.
window.lines = [];
{
  let game;
  Object.defineProperty(window, "game", {
    get: () => game,
    set(value) {
      game = value;
      game.on("log", (line) => lines.push(line));
    },
  });
}
