"""Draws the pictures of this folder, and writes what each holds to `expected.json`.

pip install matplotlib seaborn scikit-learn
python3 tests/pictures/draw.py
"""

import json
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import seaborn as sns
from PIL import Image
from sklearn.metrics import ConfusionMatrixDisplay

FOLDER = Path(__file__).parent
ANIMALS = ["cat", "dog", "fox", "owl", "bee", "elk", "hen", "yak", "ant", "ram", "eel", "cod"]
generator = np.random.default_rng(29)
expected = []


def counts(size, most):
    return generator.integers(0, most // 12 + 2, (size, size)) + np.diag(generator.integers(most // 2, most, size))


def start(width, height, font="DejaVu Sans", panels=1):
    plt.rcdefaults()
    plt.rcParams["font.family"] = font
    return plt.subplots(1, panels, figsize=(width, height), layout="tight")[1]


def heat_map(axes, values, names, titles=("Actual", "Predicted"), **options):
    options = {"annot": True, "fmt": "d", "xticklabels": names, "yticklabels": names, **options}
    sns.heatmap(values, ax=axes, **options).set(ylabel=titles[0], xlabel=titles[1])


def save(file, cells, dpi=80, **facts):
    """`cells` are the numbers row by row as drawn. The facts are what `readPicture` should give."""
    plt.savefig(FOLDER / file, dpi=dpi)
    plt.close()
    if file.endswith(".png"):
        Image.open(FOLDER / file).convert("RGB").save(FOLDER / file, optimize=True)
    expected.append({"file": file, "cells": cells and [[float(it) for it in row] for row in cells], **facts})


def plain(file, values, names, dpi=80, **facts):
    save(file, values.tolist(), dpi, **{"classes": names, "counts": values.tolist(), "orientation": "stated", **facts})


values, names = counts(10, 1200), ANIMALS[:10]
ConfusionMatrixDisplay(values, display_labels=names).plot(ax=start(6.4, 4.8), values_format="d")
plain("ten-viridis.png", values, names, 100)

values, names = counts(3, 90), ["setosa", "versicolor", "virginica"]
heat_map(start(5, 4, "Liberation Sans"), values, names, cmap="Blues")
plain("three-blues.png", values, names)

values, names = counts(5, 400), ANIMALS[:5]
heat_map(start(6, 5, "Liberation Serif"), values, names, cmap="YlGnBu", linewidths=1)
plain("five-serif.jpg", values, names, 110)

values, names = counts(4, 200), ANIMALS[:4]
ConfusionMatrixDisplay(values, display_labels=names).plot(ax=start(4, 3.4, "DejaVu Sans Mono"), cmap="Reds")
plain("four-mono.webp", values, names, 120)

values, names = np.array([[312, 4], [11, 158]]), ["0", "1"]
heat_map(start(4, 3), values, names, ("", ""), fmt=".2g")
plain("rounded.png", np.array([[310, 4], [11, 160]]), names, orientation="assumed", caveats=["rounded"])

values = np.array([[93, 0, 0, 12], [0, 41, 3, 0], [0, 0, 77, 9], [5, 2, 0, 0]])
names = ["helmet", "person", "vest", "background"]
heat_map(start(7, 5.5), np.where(values, values, np.nan), names, ("Predicted", "True"), fmt=".0f", cmap="Blues", vmin=0)
plain("detector.png", values, names, 100, counts=values.T.tolist(), caveats=["background"])

values, names = counts(3, 150), ANIMALS[:3]
heat_map(start(5, 4), values[::-1], names, cmap="Greens", yticklabels=names[::-1])
plain("reversed.png", values[::-1], names, counts=values.tolist())

values, names = np.array([[96, 7, 21], [12, 80, 33], [2, 45, 64]]), ANIMALS[:3]
printed = np.where(values == 33, 83, values)
heat_map(start(5, 4), values, names, cmap="Blues", annot=printed)
plain("misprinted.png", printed, names, doubts=[[1, 2]])

values, names = counts(2, 300), ["ham", "spam"]
for axes, shown in zip(start(8, 3.2, panels=2), [values, np.array([[70, 30], [20, 80]])], strict=True):
    heat_map(axes, shown, names, cmap="Purples")
plain("two-panels.png", values, names)

heat_map(start(4, 3), counts(3, 50), ANIMALS[:3], annot=False)
save("no-numbers.png", None, refusal="no numbers")

heat_map(start(6, 5), counts(12, 900), ANIMALS, cmap="Blues")
save("tiny.png", None, 36, refusal="too small")

(FOLDER / "expected.json").write_text("[\n" + ",\n".join(json.dumps(picture) for picture in expected) + "\n]\n")
