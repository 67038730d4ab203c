// Works a question out from its words and tables alone, as a student would. It shares no code with the app.

/** Runs in the page. Gives the sentences and the tables' cells of a piece of HTML. */
export function contentOf(html) {
  const { body } = new DOMParser().parseFromString(html.replaceAll("<br>", " "), "text/html");
  const tables = [...body.querySelectorAll("table")].map((table) => [...table.rows].map((row) => [...row.cells].map((cell) => cell.textContent.trim())));
  return { lines: [...body.querySelectorAll("p")].map((line) => line.textContent), tables };
}

const sum = (values) => values.reduce((a, b) => a + b, 0);
/** Kappa and AUC are given with three decimals, and so are told from percentages by being strings. */
const decimal = (value) => value.toFixed(3);
const CELLS = { "True positive": [1, 1], "False positive": [0, 1], "False negative": [1, 0], "True negative": [0, 0] };
const IS_POSITIVE = /fake watches|thief|cracked|took a banned|has the infection|wrist is broken|stumps|under water|in ash/;
const IS_FLAGGED = /spam folder|blocks the|off the belt|fails the test|test shows it|isolated|reports a fracture|as (cleared|flooded|burnt)/;
const MATTERS = { Recall: /cancer|at sea|brake|Each miss costs/, Precision: /deletes what|mushrooms|drills|A shop|Each false alarm costs/, Accuracy: /postcodes|shoes/ };

/** Of two classes, as `count(isPositive, isFlagged)`, where the text gives them and the table is blank. */
function toldCounts(text, labels) {
  const numbers = text.replaceAll(",", "").match(/\d+/g)?.map(Number);
  const table = (total, actual, tp, fp) => (is, called) => [[total - actual - fp, fp], [actual - tp, tp]][+is][+called];
  if (labels) return (is, called) => labels[0].filter((label, at) => label === `${+is}` && labels[1][at] === `${+called}`).length;
  if (/of them rightly/.test(text)) return table(numbers[0], numbers[1], numbers[3], numbers[2] - numbers[3]);
  const [total, prevalence, recall, specificity] = numbers;
  const actual = (total * prevalence) / 100;
  return table(total, actual, (actual * recall) / 100, ((total - actual) * (100 - specificity)) / 100);
}

/** A point of the ROC curve as two percentages, or the two counts of pairs and the AUC. */
function fromScores(text, [labels, scores]) {
  const [positives, negatives] = ["1", "0"].map((label) => scores.filter((_, at) => labels[at] === label).map(Number));
  const threshold = text.match(/at least (0\.\d+)/)?.[1];
  const share = (all) => (100 * all.filter((score) => score >= Number(threshold)).length) / all.length;
  const pairs = positives.flatMap((high) => negatives.map((low) => Number(high > low)));
  const answers = { "(TPR)": share(positives), "(FPR)": share(negatives), "How many pairs": pairs.length, "of those pairs": sum(pairs), "(AUC)": decimal(sum(pairs) / pairs.length) };
  return Object.keys(answers).filter((asked) => text.includes(asked)).map((asked) => answers[asked]);
}

/** The answers in the order in which they stand: counts, percentages, or the names of options. */
export function solve({ lines, tables }) {
  const [text, grid, answers] = [lines.join(" "), tables.at(-1), []];
  if (/Which matters most/.test(text)) return Object.keys(MATTERS).filter((metric) => MATTERS[metric].test(text));
  if (/Each sample has a score/.test(text)) return fromScores(text, grid);
  const names = grid[0].slice(1).map((heading) => heading.replace(/^\S+ /, ""));
  const isTurned = grid[0][1].startsWith("Actual");
  let count = (actual, predicted) => Number((isTurned ? grid[predicted + 1][actual + 1] : grid[actual + 1][predicted + 1]).replace(",", ""));
  const classIn = (pattern, where = text) => names.indexOf(where.match(pattern)[1]);
  const classes = names.map((_, place) => place);
  if (/Fill in the table|Count them into/.test(text)) {
    const [told, positive] = [toldCounts(text, tables[1] && tables[0]), classIn(/(?:really are|1 for) (\w+)/)];
    count = (actual, predicted) => told(actual === positive, predicted === positive);
    for (const row of classes) for (const column of classes) answers.push(isTurned ? count(column, row) : count(row, column));
  }
  const [size, called] = [(it) => sum(classes.map((other) => count(it, other))), (it) => sum(classes.map((other) => count(other, it)))];
  const [total, right] = [sum(classes.map(size)), sum(classes.map((it) => count(it, it)))];
  const ruledOut = (it) => total - size(it) - called(it) + count(it, it);
  const rates = {
    precision: (it) => count(it, it) / called(it),
    recall: (it) => count(it, it) / size(it),
    F1: (it) => 2 / (1 / rates.precision(it) + 1 / rates.recall(it)),
    specificity: (it) => ruledOut(it) / (total - size(it)),
    NPV: (it) => ruledOut(it) / (total - called(it)),
  };
  const [is, flagged] = [IS_POSITIVE, IS_FLAGGED].map((pattern) => +pattern.test(text.replace(/^.*positive class is \w+\./, "")));
  const chance = sum(classes.map((it) => size(it) * called(it))) / total ** 2;
  const totalCost = () => {
    const [positive, [, miss, alarm]] = [classIn(/positive class is (\w+)/), text.match(/negative costs (\d+).*positive costs (\d+)/)];
    return miss * count(positive, 1 - positive) + alarm * count(1 - positive, positive);
  };
  const askers = [
    [/What is the error rate/, () => 100 - (100 * right) / total],
    [/What agreement would chance give/, () => 100 * chance],
    [/What is Cohen’s kappa/, () => decimal((right / total - chance) / (1 - chance))],
    [/What is the total cost/, totalCost],
    [/What is the (precision|recall|F1) of (\w+)\?/, (_, rate, name) => 100 * rates[rate](names.indexOf(name))],
    [/What is the (specificity|NPV).*? if (\w+) is/, (_, rate, name) => 100 * rates[rate](names.indexOf(name))],
    [/What is the (accuracy|observed agreement|micro average of precision)/, () => (100 * right) / total],
    [/macro average of (\w+)/, (_, rate) => (100 * sum(classes.map(rates[rate]))) / names.length],
    [/weighted average/, () => (100 * sum(classes.map((it) => size(it) * rates.precision(it)))) / total],
    [/How many true positives/, () => right],
    [/How many false positives/, () => total - right],
    [/such a case called/, () => Object.keys(CELLS).find((name) => `${CELLS[name]}` === `${[is, flagged]}`)],
    [/How many such cases/, () => count(...[is, flagged].map((isSo) => classIn(/positive class is (\w+)/) ^ (1 - isSo)))],
  ];
  for (const line of lines) for (const [pattern, answer] of askers) if (pattern.test(line)) answers.push(answer(...line.match(pattern)));
  return answers;
}

export const ALL_KINDS = "cell,precision,recall,accuracy,specificity,npv,f1,story,rates,labels,macro,weighted,micro,cost,error,kappa,roc,auc,total-cost";

/** Answers the question on screen. `change` may spoil the answers first. */
export async function answerOnScreen(scope, change = (answers) => answers) {
  const posed = scope.locator(".posed > div").first();
  const answers = change(solve(await posed.page().evaluate(contentOf, await posed.innerHTML())));
  const boxes = await posed.locator("input").all();
  for (const answer of answers) {
    if (typeof answer === "string" && /^[A-Z]/.test(answer)) await posed.getByRole("button", { name: answer }).click();
    else await boxes.shift().fill(Number.isInteger(answer) || typeof answer === "string" ? `${answer}` : answer.toFixed(1));
  }
}
