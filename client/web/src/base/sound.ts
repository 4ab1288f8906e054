let context: AudioContext | undefined;

/** Browsers allow sound only once this has been called during a tap or a key press. */
export function unlockSound(): void {
  context ??= new AudioContext();
  void context.resume();
}

/** Two short rising notes. */
export function chime(): void {
  if (context?.state !== "running") return;
  for (const [index, hertz] of [660, 880].entries()) {
    const start = context.currentTime + index * 0.11;
    const tone = new OscillatorNode(context, { frequency: hertz });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.2, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.3);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.3);
  }
}
