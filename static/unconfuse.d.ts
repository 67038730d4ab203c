/** `counts[actual][predicted]`. */
export interface Matrix {
  classes: string[];
  counts: number[][];
}

export interface Reading extends Matrix {
  /** Whether the text said which axis is the truth. */
  orientation: "stated" | "assumed";
  /** Named by the text, or guessed with a note. */
  positive: string;
  /** What the counts are known to lack. */
  caveats: ("no-true-negatives" | "row-shares" | "column-shares" | "cell-shares" | "background" | "imagined-total" | "rounded")[];
  notes: { level: "info" | "warning"; code: string; message: string }[];
}

export interface PictureReading extends Reading {
  /** The cells to check against the picture, by their places in `counts`. */
  doubts: { actual: number; predicted: number; reason: string }[];
}

export interface Options {
  /** It wins over a reading's own. */
  positive?: string;
  /** What an undefined value does in an average. The default is "zero". */
  undefinedAs?: "zero" | "skip";
  /** The default is 0.95. */
  confidence?: number;
  /** The default is "wilson". */
  interval?: "wilson" | "exact";
  /** For `fBeta`. The default is 2. */
  beta?: number;
  /** The mapped area of each predicted class, for `byArea`. */
  areas?: number[];
  /** `costs[actual][predicted]` is the cost of one sample in that cell. A gain is negative. */
  costs?: number[][];
}

/** Rates are fractions from 0 to 1. A null comes with a reason. */
export interface Value {
  value: number | null;
  reason?: string;
  low?: number;
  high?: number;
  /** What to know before quoting it: how undefined values were averaged, or why it has no interval. */
  note?: string;
}

export interface Average {
  precision: Value;
  recall: Value;
  f1: Value;
}

export interface ClassReport extends Average {
  name: string;
  tp: number;
  fp: number;
  fn: number;
  tn: number;
  support: number;
  fBeta: Value;
  iou: Value;
  specificity: Value;
  falsePositiveRate: Value;
  npv: Value;
  lrPositive: Value;
  lrNegative: Value;
  oddsRatio: Value;
}

export interface Report {
  total: number;
  positive: string;
  /** The last three take the order of the classes for a scale. */
  overall: Record<"accuracy" | "errorRate" | "baseline" | "balancedAccuracy" | "kappa" | "mcc" | "kappaLinear" | "kappaQuadratic" | "withinOne", Value>;
  macro: Average;
  weighted: Average;
  micro: Average;
  perClass: ClassReport[];
  /** Most important first. */
  findings: { code: string; message: string; classes: string[] }[];
  byArea?: { accuracy: Value; perClass: { name: string; precision: Value; recall: Value; area: Value }[] };
  cost?: { total: Value; perSample: Value };
  /** With `byArea`, it says that nothing else is weighted. */
  note?: string;
  /** Those that it was made with. */
  options: Required<Pick<Options, "confidence" | "interval" | "beta" | "undefinedAs">>;
}

export type Name =
  | "tp" | "fp" | "fn" | "tn" | "total" | "positives" | "negatives" | "predictedPositives" | "predictedNegatives"
  | "prevalence" | "precision" | "recall" | "specificity" | "npv" | "falsePositiveRate" | "accuracy" | "f1";

/** A rate is written as 0.9, "0.90", "90%" or "9/10". */
export type Facts = Partial<Record<Name, number | string>>;

export interface Solution {
  /** "open" means that more facts are needed. */
  status: "one" | "several" | "open" | "impossible";
  /** The first 20, in order of tp, fp and fn. */
  solutions: { tp: number; fp: number; fn: number; tn: number }[];
  /** Null when open. */
  count: number | null;
  /** The facts as given, and every value that all solutions share. */
  known: Partial<Record<Name, number>>;
  /** When impossible, a smallest set of facts that cannot hold together. */
  conflict: Name[];
  steps: string[];
}

/** What `read`, `analyze`, `solve` and setting `.matrix` throw. */
export interface Refusal extends Error {
  code: string;
  /** From 1, or null. */
  line: number | null;
  /** With the code "ambiguous": what the text may mean, the likeliest first. */
  readings?: (Reading & { label: string })[];
}

/** The `detail` of the element's `result` event. */
export interface Result {
  score: number;
  outOf: number;
  /** Of homework: the code that Collect marks reads. It holds the name and the answers. */
  code?: string;
}

export interface ConfusionMatrixElement extends HTMLElement {
  /** Null while its text cannot be read. Setting null goes back to the text or the example. A reading brings its positive class and its caveats. */
  matrix: Matrix | null;
  readonly report: Report | null;
}

declare global {
  var Unconfuse: {
    ready: Promise<void>;
    read(text: string): Reading;
    analyze(matrix: Matrix | Reading, options?: Options): Report;
    /** In a browser only. It fetches the reader of pictures on first use, and rejects as `read` throws. */
    readPicture(picture: Blob): Promise<PictureReading>;
    solve(facts: Facts, options?: { rounded?: boolean }): Solution;
  };

  interface HTMLElementTagNameMap {
    "confusion-matrix": ConfusionMatrixElement;
  }
}
