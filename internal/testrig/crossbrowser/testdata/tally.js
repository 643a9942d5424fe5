// Adds up the sound that reaches the left speaker, in the audio graph itself, so a busy page
// loses no sample. An AudioWorklet would be simpler, but WebKitGTK can stall or deadlock when a
// context that has one is suspended and resumed.
window.AudioContext = class extends AudioContext {
  #tap = new GainNode(this);

  constructor() {
    super();
    const filter = (feedforward, feedback) => new IIRFilterNode(this, { feedforward, feedback });
    const shaper = (curve) => new WaveShaperNode(this, { curve });
    // Returns a function that gives the sum of all the samples that node has put out.
    const sum = (node) => {
      const analyser = node.connect(filter([1], [1, -1])).connect(new AnalyserNode(this, { fftSize: 32 }));
      const samples = new Float32Array(analyser.fftSize);
      return () => {
        analyser.getFloatTimeDomainData(samples);
        return samples.at(-1);
      };
    };

    this.#tap.connect(super.destination);
    const left = this.#tap.connect(new ChannelSplitterNode(this, { numberOfOutputs: 2 }));
    // The curve spans -1 to 1. Its step at 0.1 is above the ringing that resampling adds to an edge.
    const loud = left.connect(shaper(Float32Array.from({ length: 2001 }, (_, i) => Number(i >= 1100))));
    const rises = loud.connect(filter([1, -1], [1])).connect(shaper([0, 0, 1]));
    const [bursts, loudSamples, amplitude] = [rises, loud, left].map(sum);

    window.context = this;
    window.heard = () => ({
      bursts: Math.round(bursts()),
      seconds: loudSamples() / this.sampleRate,
      level: amplitude() / Math.max(loudSamples(), 1),
    });
  }

  get destination() {
    return this.#tap;
  }
};
