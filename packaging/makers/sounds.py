"""Make the sound effects in ``assets/sounds/`` from sine waves and noise."""

import math
import struct
import wave
from pathlib import Path
from random import Random

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "sounds"
RATE = 22050
PEAK = 0.35

Samples = list[float]


def chime(pitch: float, seconds: float, glide: float = 0) -> Samples:
    """A struck bar: a soft attack, a quick decay and one faint overtone."""
    samples = []
    for index in range(round(seconds * RATE)):
        time = index / RATE
        phase = 2 * math.pi * pitch * time * (1 + glide * time)
        envelope = min(1, time / 0.004) * math.exp(-6 * time / seconds) * (1 - time / seconds)
        samples.append(envelope * (math.sin(phase) + 0.2 * math.sin(4 * phase) * math.exp(-40 * time)))
    return samples


def swish(seconds: float, brightness: float, seed: int) -> Samples:
    """A card sliding over felt."""
    rng, level, samples = Random(seed), 0.0, []
    count = round(seconds * RATE)
    for index in range(count):
        level += brightness * (2 * rng.random() - 1 - level)
        samples.append(level * math.sin(math.pi * math.sqrt(index / count)) ** 2)
    return samples


def mix(*parts: tuple[float, Samples]) -> Samples:
    """Each part starts that many seconds in."""
    total = [0.0] * max(round(start * RATE) + len(samples) for start, samples in parts)
    for start, samples in parts:
        for index, sample in enumerate(samples, round(start * RATE)):
            total[index] += sample
    return total


def effects() -> dict[str, tuple[float, Samples]]:
    """Each with its loudness."""
    return {
        "deal": (0.6, mix(*((0.09 * card, swish(0.08, 0.45, card)) for card in range(5)))),
        "snap": (0.6, mix((0, chime(1100, 0.04)), (0, swish(0.015, 0.8, 0)))),
        "reveal": (0.8, mix((0, swish(0.14, 0.3, 1)), (0.12, chime(784, 0.3)))),
        "collision": (0.9, mix((0, chime(233, 0.2, -0.8)), (0.11, chime(175, 0.3, -0.6)))),
        "tear": (
            0.8,
            mix(*((0.035 * n, swish(0.06, 0.9, n)) for n in range(7)), (0.2, chime(147, 0.3, -0.6))),
        ),
        "gain": (0.6, mix((0, chime(784, 0.15)), (0.08, chime(1175, 0.3)))),
        "loss": (0.6, mix((0, chime(494, 0.18)), (0.12, chime(370, 0.35, -0.2)))),
        "win": (1.0, mix(*((0.12 * n, chime(pitch, 0.6)) for n, pitch in enumerate((523, 659, 784, 1047))))),
        "turn": (0.6, mix((0, chime(659, 0.25)), (0.1, chime(880, 0.35)))),
    }


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, (loudness, sound) in effects().items():
        gain = 32767 * PEAK * loudness / max(map(abs, sound))
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(struct.pack(f"<{len(sound)}h", *(round(each * gain) for each in sound)))
