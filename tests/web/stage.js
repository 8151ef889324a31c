// Runs before the page. It puts the game's frames in the test's hands, and adds the probe.
({ files, engineArguments, draws }) => {
  // The engine's file system throws at every missing file, and the traces take seconds to collect.
  Error.stackTraceLimit = 0;

  const waiting = [];
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.runFrames = (count) => {
    // As in any browser, a hidden tab gets no frames.
    for (let frame = 0; frame < count && !document.hidden; frame++) {
      waiting.splice(0).forEach((callback) => callback(performance.now()));
    }
  };

  window.ask = (command) => {
    window.gameAnswer = undefined;
    askGame(JSON.stringify(command));
    return JSON.parse(gameAnswer);
  };

  // Past the page's own check, an engine that finds no WebGL alerts, and runs on with its dummy renderer.
  if (!draws) {
    HTMLCanvasElement.prototype.getContext = () => (window.Engine ? null : {});
    window.alert = () => {};
  }

  const withProbe = (makeModule) => async (settings) => {
    const module = await makeModule(settings);
    const { callMain } = module;
    module.callMain = (pageArguments) => {
      for (const [path, text] of Object.entries(files)) {
        module.copyToFS(path, new TextEncoder().encode(text));
      }
      return callMain([...engineArguments, ...pageArguments]);
    };
    return module;
  };
  const onLoad = ({ target }) => target instanceof HTMLScriptElement && (Godot = withProbe(Godot));
  document.addEventListener("load", onLoad, true);
}
