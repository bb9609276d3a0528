// Makes the viewer's sounds with Web Audio, so that the page needs no files for them.

import type { Sound } from '../model/browser.ts';

/** One gliding note. Times are in seconds from the start of its sound, and pitches in hertz. */
interface Note {
  readonly wave: OscillatorType;
  readonly from: number;
  readonly to: number;
  readonly at?: number;
  readonly lasts: number;
}

const NOTES: Readonly<Record<Sound, readonly Note[]>> = {
  beam: [{ wave: 'sawtooth', from: 1400, to: 220, lasts: 0.35 }],
  hit: [
    { wave: 'square', from: 140, to: 30, lasts: 0.45 },
    { wave: 'sawtooth', from: 97, to: 41, lasts: 0.35 },
  ],
  launch: [{ wave: 'triangle', from: 90, to: 700, lasts: 0.5 }],
  alarm: [0, 0.25].map((at) => ({ wave: 'square', from: 760, to: 560, at, lasts: 0.22 })),
  yourTurn: [
    { wave: 'sine', from: 660, to: 660, lasts: 0.15 },
    { wave: 'sine', from: 990, to: 990, at: 0.13, lasts: 0.3 },
  ],
};

const VOLUME = 0.12;
const SILENT = 0.001;
const SECONDS_APART = 0.4;

export class Synthesiser {
  #audio: AudioContext | undefined;

  play(sounds: readonly Sound[]): void {
    const audio = (this.#audio ??= new AudioContext());
    // A machine with no speaker refuses, and nothing is lost by that.
    audio.resume().catch(() => undefined);
    for (const [place, sound] of sounds.entries())
      for (const note of NOTES[sound]) sing(audio, note, audio.currentTime + place * SECONDS_APART);
  }
}

function sing(audio: AudioContext, { wave, from, to, at = 0, lasts }: Note, time: number): void {
  const start = time + at;
  const end = start + lasts;
  const voice = new OscillatorNode(audio, { type: wave });
  const loudness = new GainNode(audio);
  voice.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
  loudness.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(SILENT, end);
  voice.connect(loudness).connect(audio.destination);
  voice.start(start);
  voice.stop(end);
}
