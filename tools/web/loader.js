// Starts the game behind the cover, and says there why it could not, or why it stopped.

const LINK_OPTIONS = ["mode", "seed", "lang"];
const LINK_SWITCHES = { autoplay: "--autoplay", events: "--events=-" };
const BAD_OPTIONS = 2;

const query = new URLSearchParams(location.search);
const element = (id) => document.getElementById(id);
const language = chooseLanguage();
const words = WORDS[language];

function chooseLanguage() {
  const tags = [query.get("lang") ?? "", ...navigator.languages].map((tag) => tag.replace("-", "_"));
  const wanted = tags.flatMap((tag) => [tag, tag.split("_")[0]]);
  return wanted.find((tag) => Object.keys(WORDS).includes(tag)) ?? Object.keys(WORDS)[0];
}

// Only options that are harmless in a link. The game checks their values.
function gameArguments() {
  const options = LINK_OPTIONS.filter((name) => query.has(name)).map((name) => `--${name}=${query.get(name)}`);
  const switches = Object.keys(LINK_SWITCHES).filter((name) => query.has(name) && query.get(name) !== "0");
  return [...options, ...switches.map((name) => LINK_SWITCHES[name])];
}

// For the game, which the engine does not tell: "left top right bottom", in the canvas's pixels.
function safeAreaInsets() {
  const style = getComputedStyle(element("safe-area"));
  const sides = [style.paddingLeft, style.paddingTop, style.paddingRight, style.paddingBottom];
  return sides.map((side) => Math.ceil(parseFloat(side) * devicePixelRatio)).join(" ");
}

function showProgress(loaded, total) {
  if (element("cover").dataset.state !== "loading" || !total) {
    return;
  }
  const percent = Math.min(100, Math.floor((100 * loaded) / total));
  const message = percent < 100 ? words.WEB_LOADING : words.WEB_STARTING;
  // A screen reader would repeat it at every assignment.
  if (element("message").textContent !== message) {
    element("message").textContent = message;
  }
  element("progress").hidden = false;
  element("progress").setAttribute("aria-valuenow", percent);
  element("poured").style.width = element("percent").textContent = `${percent}%`;
}

function showStopped(message, button = words.WEB_RETRY, act = () => location.reload()) {
  element("cover").dataset.state = "stopped";
  element("message").textContent = message;
  element("progress").hidden = true;
  Object.assign(element("again"), { hidden: false, textContent: button, onclick: act });
}

function onExit(status) {
  if (status === BAD_OPTIONS) {
    showStopped(words.WEB_BAD_LINK, words.WEB_OPEN, () => location.assign(location.pathname));
  } else {
    showStopped(words.WEB_CLOSED, words.WEB_OPEN);
  }
}

function onContextLost(event) {
  // The engine would answer with an alert in English.
  event.stopPropagation();
  showStopped(words.WEB_PICTURE_LOST);
}

function lack() {
  if (!document.createElement("canvas").getContext("webgl2")) {
    return words.WEB_NO_WEBGL;
  }
  if (!isSecureContext || location.protocol === "file:") {
    return words.WEB_NO_HTTPS;
  }
  return "";
}

function loadScript(src) {
  return new Promise((resolve, reject) => {
    const onerror = () => reject(new Error(`Could not load ${src}`));
    document.head.append(Object.assign(document.createElement("script"), { src, onload: resolve, onerror }));
  });
}

// The engine's own promise never settles when its WebAssembly is missing, cut short or garbled.
function strayFailure() {
  return new Promise((_, reject) => {
    addEventListener("unhandledrejection", (event) => reject(event.reason), { once: true });
  });
}

async function startGame() {
  await loadScript(`${RELEASE.executable}.js`);
  const args = [...CONFIG.args, "--", ...gameArguments()];
  const engine = new Engine({ ...CONFIG, ...RELEASE, args, serviceWorker: "", onProgress: showProgress, onExit });
  await Promise.race([engine.startGame(), strayFailure()]);
}

// After the game's own download, so that the browser's cache supplies the files.
async function keepForOffline() {
  // In a frame, the page around the game needs the network anyway.
  if (CONFIG.serviceWorker && window === top) {
    try {
      await navigator.serviceWorker.register(CONFIG.serviceWorker);
    } catch (error) {
      console.info(`The game cannot be kept for offline play: ${error}`);
    }
  }
}

async function main() {
  document.documentElement.lang = language.replace("_", "-");
  document.title = element("name").textContent = words.TITLE_NAME;
  // Safari on an iPhone zooms whatever the viewport tag says.
  addEventListener("gesturestart", (event) => event.preventDefault());
  addEventListener("webglcontextlost", onContextLost, true);
  const lacking = lack();
  if (lacking) {
    showStopped(lacking);
    return;
  }
  showProgress(0, 1);
  try {
    await startGame();
  } catch (error) {
    console.error(error);
    showStopped(words.WEB_FAILED);
    return;
  }
  if (element("cover").dataset.state === "loading") {
    element("cover").dataset.state = "playing";
    keepForOffline();
  }
}

main();
