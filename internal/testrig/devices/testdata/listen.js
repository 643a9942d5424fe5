// Records what reaches the speakers: each burst of sound, with its length and its peaks.
window.bursts = [];
window.hearing = false;
const recorder = `registerProcessor("ear", class extends AudioWorkletProcessor {
  burst = null;
  process([[left = [], right = left]]) {
    let loud = 0;
    for (let i = 0; i < left.length; i++) {
      if (Math.max(left[i], right[i]) < 0.01) continue;
      if (!this.burst) this.port.postMessage(null);
      this.burst ??= { seconds: 0, left: 0, right: 0 };
      this.burst.seconds += 1 / sampleRate;
      this.burst.left = Math.max(this.burst.left, left[i]);
      this.burst.right = Math.max(this.burst.right, right[i]);
      loud++;
    }
    if (!loud && this.burst) {
      this.port.postMessage(this.burst);
      this.burst = null;
    }
    return true;
  }
})`;

window.AudioContext = class extends AudioContext {
  #tap = new GainNode(this);
  #ready = this.audioWorklet
    .addModule(URL.createObjectURL(new Blob([recorder], { type: "text/javascript" })))
    .then(() => {
      const ear = new AudioWorkletNode(this, "ear");
      ear.port.onmessage = ({ data }) => {
        window.hearing = !data;
        if (data) bursts.push(data);
      };
      this.#tap.connect(ear).connect(super.destination);
      window.context = this;
    });

  get destination() {
    return this.#tap;
  }

  resume() {
    return Promise.all([super.resume(), this.#ready]);
  }
};
