import { isMissing } from "../download.js";
import { Output } from "./output.js";
import { Stream } from "./stream.js";
import { Voice } from "./voice.js";

const MAX_VOICES = 128;
// How long an effect may wait for a gesture (a tap counts only as the finger lifts), and then for the hardware.
const [GESTURE_WAIT_MS, HARDWARE_WAIT_MS] = [500, 5000];
const UNDECODABLE = "not a sound that this browser can decode";

/** @param {import("../host.js").Host} host */
export default function (host) {
  /** @type {Map<number, import("./voice.js").Clip>} */
  const clips = new Map();
  /** @type {Map<number, Voice>} the oldest first */
  const voices = new Map();
  /** @type {import("./voice.js").Group[]} */
  const groups = [];
  const output = new Output(changed);
  /** @type {OfflineAudioContext | undefined} decodes before any gesture, and opens no device */
  let decoder;
  /** @type {(voice: number) => void} */
  let reportEnd = () => {};
  let lastID = 0;
  let queued = false;

  // Changes wait until the tick is over, so that a voice starts with all that was set on it.
  function changed() {
    if (!queued) queueMicrotask(update);
    queued = true;
  }

  function update() {
    queued = false;
    if (host.signal.aborted) return;
    for (const [id, voice] of voices) {
      voice.update(output.running ? output.master : undefined, output.volume);
      if (voice.isEffect && !voice.started && voice.needsOutput(output.volume)) {
        voice.timer ||= setTimeout(() => expire(id, voice), GESTURE_WAIT_MS);
      } else {
        clearTimeout(voice.timer);
        voice.timer = 0;
      }
    }
    output.setNeeded([...voices.values()].some((voice) => voice.needsOutput(output.volume)));
  }

  /** @param {number} id @param {Voice} voice */
  function expire(id, voice) {
    if (output.locked) end(id);
    else voice.timer = setTimeout(() => end(id), HARDWARE_WAIT_MS);
  }

  /** @param {number} id */
  function stop(id) {
    voices.get(id)?.stop();
    if (voices.delete(id)) changed();
  }

  /** @param {number} id */
  function end(id) {
    if (voices.get(id)?.watched) queueMicrotask(() => host.signal.aborted || reportEnd(id));
    stop(id);
  }

  /** @param {number} id */
  function groupOf(id) {
    groups[id] ??= { volume: 1, paused: false };
    return groups[id];
  }

  /** @param {import("./voice.js").Clip} clip @param {import("./voice.js").Group} group */
  function makeRoom(clip, group) {
    if (output.locked || group.paused) {
      // They would all start at once.
      for (const [id, v] of voices) if (v.clip === clip && v.isEffect && !v.started && !v.paused) end(id);
    }
    if (voices.size >= MAX_VOICES) {
      const all = [...voices];
      end((all.find(([, v]) => v.isEffect) ?? all[0])[0]);
    }
  }

  /** @param {import("./voice.js").Clip} clip */
  function keep(clip) {
    clips.set(++lastID, clip);
    return lastID;
  }

  /** @param {number} clipID */
  function free(clipID) {
    const clip = clips.get(clipID);
    if (clip instanceof Stream) clip.free();
    clips.delete(clipID);
  }

  function onGesture() {
    if (navigator.userActivation?.isActive === false) return;
    output.unlock();
    for (const voice of voices.values()) voice.unlock();
    update();
  }
  for (const type of ["pointerdown", "pointerup", "touchend", "keydown"]) {
    addEventListener(type, onGesture, { capture: true, passive: true, signal: host.signal });
  }
  document.addEventListener("visibilitychange", changed, { signal: host.signal });

  return {
    /** @param {Uint8Array<ArrayBuffer>} bytes */
    decode(bytes) {
      decoder ??= new OfflineAudioContext(1, 1, 48000);
      return decoder.decodeAudioData(bytes.buffer).then(keep, () => UNDECODABLE);
    },

    /** @param {string} path */
    async stream(path) {
      const stream = new Stream(host.resolve(path));
      if (await stream.check()) return keep(stream);
      stream.free();
      // The element does not say why.
      const { ok, status, body } = await fetch(stream.url, { signal: host.signal });
      body?.cancel();
      if (isMissing(status)) return null;
      return ok ? UNDECODABLE : `the server answered ${status}`;
    },

    /** @param {(voice: number) => void} listener */
    onEnd(listener) {
      reportEnd = listener;
    },

    imports: {
      /** @param {number} clipID @param {number} groupID @param {number} loop */
      play(clipID, groupID, loop) {
        const clip = clips.get(clipID);
        if (!clip) return 0;
        const group = groupOf(groupID);
        makeRoom(clip, group);
        const id = ++lastID;
        voices.set(id, new Voice(clip, group, loop !== 0, () => end(id), changed));
        changed();
        return id;
      },
      /** @param {number} id @param {number} volume @param {number} pan @param {number} rate @param {number} paused */
      mix(id, volume, pan, rate, paused) {
        const voice = voices.get(id);
        if (!voice) return;
        Object.assign(voice, { volume, pan, rate, paused: paused !== 0 });
        changed();
      },
      /** @param {number} id @param {number} volume @param {number} paused */
      mixGroup(id, volume, paused) {
        Object.assign(groupOf(id), { volume, paused: paused !== 0 });
        changed();
      },
      /** @param {number} id */
      playing: (id) => Number(voices.has(id)),
      /** @param {number} id */
      watch(id) {
        const voice = voices.get(id);
        if (voice) voice.watched = true;
        return voice ? 1 : 0;
      },
      stop,
      /** @param {number} clipID */
      stopClip(clipID) {
        for (const [id, voice] of voices) if (voice.clip === clips.get(clipID)) stop(id);
      },
      free,
      /** @param {number} volume */
      volume(volume) {
        output.setVolume(volume);
        changed();
      },
    },

    destroy() {
      for (const id of voices.keys()) stop(id);
      for (const id of clips.keys()) free(id);
      output.close();
    },
  };
}
