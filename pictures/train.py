"""Trains the model that reads printed numbers, on text that it draws itself, and writes `digits.bin`.

    pip install jax optax pillow
    python3 pictures/train.py

It needs the fonts of FONT_FOLDERS. Debian has them in fonts-dejavu, fonts-liberation, fonts-crosextra-carlito,
fonts-open-sans, fonts-inconsolata and fonts-lmodern. `src/digits.rs` runs the model, and has the same alphabet and layers.
"""

import io
import random
import string
from functools import cache
from pathlib import Path

import jax
import numpy as np
import optax
from PIL import Image, ImageDraw, ImageFilter, ImageFont

SEED = 29
# The first is CTC's blank. "?" stands for any word.
ALPHABET = "_0123456789.,%e+-()[]=/ ?"
# The kernel's width, the stride and the output channels of each convolution.
LAYERS = [(5, 1, 48), (3, 2, 64), (5, 1, 64), (3, 1, 64), (1, 1, len(ALPHABET))]
HEIGHT, WIDTH, MAX_LETTERS = 16, 96, 12
SAMPLES, STEPS, BATCH = 110_000, 11_000, 96
# Weights are stored as 16-bit integers, in steps of one over this.
SCALE = 4096
FONT_FOLDERS = {
    "truetype/dejavu": ["DejaVuSans.ttf"] * 12
    + ["DejaVuSans-Bold.ttf"] * 3
    + ["DejaVuSansMono*.ttf", "DejaVuSerif.ttf"],
    "truetype/liberation": ["LiberationSans-Regular.ttf"] * 4 + ["*-Regular.ttf", "*-Bold.ttf"],
    "truetype/crosextra": ["Carlito-Regular.ttf", "Carlito-Bold.ttf"],
    "truetype/open-sans": ["OpenSans-Regular.ttf", "OpenSans-Semibold.ttf"],
    "truetype/inconsolata": ["*.otf"],
    "../texmf/fonts/opentype/public/lm": ["lmroman10-regular.otf", "lmroman10-bold.otf", "lmmono10-regular.otf"],
}

Weights = list[tuple[jax.Array, jax.Array]]


def font_files() -> list[Path]:
    found = [
        sorted(Path("/usr/share/fonts", folder).glob(pattern))
        for folder, patterns in FONT_FOLDERS.items()
        for pattern in patterns
    ]
    if not all(found):
        raise SystemExit("A font is missing: see the top of this file.")
    return [path for paths in found for path in paths]


@cache
def font(path: Path, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


def any_text() -> tuple[str, str]:
    """What is drawn, and what the model should read."""
    count = random.randrange(10 ** random.choice([1, 1, 2, 2, 3, 3, 4, 5, 6]))
    share = random.choice([random.random(), random.random(), random.random() / 10, 0, 1])
    number = random.choice(
        [str(count)] * 9
        + [f"{share:.2f}"] * 3
        + [f"{share:.{random.choice([1, 3, 4])}f}", f"{count % 1000}.{random.choice(['0', '00', ''])}", f"{count:,}"]
        + [f"{share:.{random.choice([0, 1, 1, 2])}%}"] * 3
        + [f"{random.uniform(100, 99999):.1e}", f"{share / 1000:.1e}", f"{share * 100:.{random.choice([1, 2])}f}"]
    )
    word = "".join(random.choices(string.ascii_lowercase, k=random.randint(2, 9)))
    word = random.choice(
        [
            word,
            word.title(),
            word.upper()[:4],
            random.choice("ABCDEFGHKMNPRTUVXY"),
            "TP",
            "FN",
            "FP",
            "TN",
            "NaN",
            "Total",
        ]
    )
    text = random.choice(
        ["{n}"] * 30
        + ["{w}"] * 7
        + ["({n})", "[{n}", "[[{n}", "{n}]", "{n}]]", "{n},", "{n}],", "-{n}", "{w}{c}", "{w}={n}", "{w} = {n}"]
        + ["{c} ({n})", "{c}/{c}", "{w}: {n}", "{c} {c}"]
    )
    return text.format(n=number, w=word, c=count % 100), text.replace(":", "").format(n=number, w="?", c=count % 100)


def drawn(text: str, path: Path) -> Image.Image:
    """White on black, as small, soft or noisy as a picture may have it."""
    size, fine = random.choice([8, 9, 10, 10, 11, 12, 13, 14, 14, 16, 20, 28]), random.choice([1, 1, 2, 3])
    face = font(path, size * fine)
    image = Image.new("L", (int(face.getlength(text)) + 12 * fine, 2 * size * fine))
    ImageDraw.Draw(image).text((4 * fine + random.random() * fine, 2 * fine + random.random() * fine), text, 255, face)
    width = round(image.width / fine * random.choice([1, 1, random.uniform(0.8, 1.2)]))
    image = image.resize((width, 2 * size), random.choice([Image.Resampling.BOX, Image.Resampling.LANCZOS]))
    if random.random() < 0.25:
        image = image.filter(ImageFilter.GaussianBlur(random.uniform(0.2, size / 20)))
    if random.random() < 0.3:
        saved, contrast = io.BytesIO(), random.uniform(0.3, 0.8)
        image.point(lambda grey: 40 + int(grey * contrast)).save(saved, "JPEG", quality=random.randint(45, 92))
        image = Image.open(saved).point(lambda grey: abs(grey - 40))
    return image


def strip(image: Image.Image) -> np.ndarray | None:
    """The ink, scaled to the model's height. None if it does not fit."""
    ink = np.asarray(image, np.float32)
    ink = (ink / max(ink.max(), 1)) ** random.uniform(0.7, 1.4)
    rows, columns = np.nonzero(ink > random.uniform(0.25, 0.5))
    if len(rows) == 0:
        return None
    slack = (rows.max() + 1 - rows.min()) / 14
    top, bottom = rows.min() - slack * random.uniform(0.3, 1.7), rows.max() + 1 + slack * random.uniform(0.3, 1.7)
    left, right = max(columns.min() - 2 * slack, 0), min(columns.max() + 1 + 2 * slack, image.width)
    width = round((right - left) * HEIGHT / (bottom - top))
    if not 2 <= width <= WIDTH - 6:
        return None
    box = (left, max(top, 0), right, min(bottom, image.height))
    scaled = Image.fromarray(ink).resize((width, HEIGHT), Image.Resampling.BILINEAR, box)
    start = random.randint(1, 4)
    return np.pad(np.asarray(scaled).T, ((start, WIDTH - width - start), (0, 0)))


def samples() -> tuple[np.ndarray, np.ndarray]:
    fonts = font_files()
    strips: list[np.ndarray] = []
    labels: list[list[int]] = []
    while len(strips) < SAMPLES:
        text, label = any_text()
        found = strip(drawn(text, random.choice(fonts))) if len(label) <= MAX_LETTERS else None
        if found is not None:
            strips.append(found)
            labels.append([ALPHABET.index(letter) for letter in label.ljust(MAX_LETTERS, "_")])
    return np.stack(strips), np.array(labels)


def logits(weights: Weights, values: jax.Array) -> jax.Array:
    for layer, ((kernel, bias), (width, stride, _)) in enumerate(zip(weights, LAYERS, strict=True)):
        values = jax.nn.relu(values) if layer else values
        padding, axes = [(width // 2, width // 2)], ("NWC", "WIO", "NWC")
        values = jax.lax.conv_general_dilated(values, kernel, [stride], padding, dimension_numbers=axes) + bias
    return values


def loss(weights: Weights, strips: jax.Array, labels: jax.Array) -> jax.Array:
    scores = logits(weights, strips)
    return optax.ctc_loss(scores, np.zeros(scores.shape[:2]), labels, (labels == 0).astype(np.float32)).mean()


def main() -> None:
    random.seed(SEED)
    generator, (strips, labels) = np.random.default_rng(SEED), samples()
    inputs = [HEIGHT] + [outputs for _, _, outputs in LAYERS[:-1]]
    weights = [
        (jax.numpy.array(generator.normal(0, (2 / width / ins) ** 0.5, (width, ins, outs))), jax.numpy.zeros(outs))
        for (width, _, outs), ins in zip(LAYERS, inputs, strict=True)
    ]
    rate = optax.warmup_cosine_decay_schedule(1e-4, 5e-3, 200, STEPS)
    optimiser = optax.chain(optax.clip_by_global_norm(5), optax.adamw(rate, weight_decay=0.03))
    state = optimiser.init(weights)

    @jax.jit
    def step(weights: Weights, state: optax.OptState, *batch: jax.Array) -> tuple[Weights, optax.OptState, jax.Array]:
        value, gradient = jax.value_and_grad(loss)(weights, *batch)
        change, state = optimiser.update(gradient, state, weights)
        return optax.apply_updates(weights, change), state, value

    for number in range(STEPS):
        chosen = generator.integers(SAMPLES, size=BATCH)
        weights, state, value = step(weights, state, strips[chosen], labels[chosen])
        if number % 500 == 0:
            print(f"step {number}: loss {value:.3f}", flush=True)
    flat = np.concatenate([np.ravel(part) for layer in weights for part in layer])
    Path(__file__).with_name("digits.bin").write_bytes(
        np.round(flat * SCALE).clip(-32768, 32767).astype("<i2").tobytes()
    )


if __name__ == "__main__":
    main()
