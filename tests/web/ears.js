// Runs before the page, and listens to all that reaches the speakers.
({ musicSeconds, musicSpeed }) => {
  const ears = (window.ears = { musicStarts: 0, effectStarts: 0, context: null, meter: null });

  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode) {
      ears.context = this.context;
      ears.meter ??= new AnalyserNode(this.context, { fftSize: 4096 });
      connect.call(this, ears.meter);
    }
    return connect.call(this, target, ...rest);
  };

  // Sound runs on the real clock, so music is played fast. The engine never sets `detune` itself.
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...rest) {
    if (this.buffer.duration >= musicSeconds) {
      ears.musicStarts++;
      this.detune.value = 1200 * Math.log2(musicSpeed);
    } else {
      ears.effectStarts++;
    }
    return start.apply(this, rest);
  };

  ears.peak = () => {
    if (ears.context?.state !== "running") {
      return 0;
    }
    const samples = new Float32Array(ears.meter.fftSize);
    ears.meter.getFloatTimeDomainData(samples);
    return Math.max(...samples.map(Math.abs));
  };

  // The loudest sample in the next seconds of the sound card's own time.
  ears.listen = async (seconds) => {
    const end = ears.context.currentTime + seconds;
    let loudest = 0;
    while (ears.context.currentTime < end) {
      loudest = Math.max(loudest, ears.peak());
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    return loudest;
  };
}
