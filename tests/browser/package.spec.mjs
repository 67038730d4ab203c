// The npm package, as a project outside the checkout gets it.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { PLANTS, expect, test, values } from "./fixtures.mjs";
import { root } from "./site.mjs";

const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: "utf8" }).trim();
const npm = (cwd, ...args) => run(cwd, "npm", ...args, "--silent", "--offline", "--no-audit");
const USE = 'import { analyze, read, ready } from "unconfuse"; const accuracy = () => analyze(read("TP=12 FP=8 FN=0 TN=30")).overall.accuracy.value;';

let folder;
const write = (name, text) => writeFileSync(join(folder, name), text, { mode: 0o755 });
const inNode = () => run(folder, "node", "--input-type=module", "--eval", `${USE} console.log(String(accuracy()))`);

test.beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "unconfuse-"));
  write("package.json", "{}");
});
test.afterEach(() => rmSync(folder, { recursive: true }));

test("the tarball works as a script, in Node, through a bundler and with types", async ({ page }) => {
  npm(folder, "install", `./${npm(root, "pack", "--ignore-scripts", "--pack-destination", folder)}`);
  expect(inNode()).toBe("0.84");

  write("main.mts", `${USE} ready.then(() => (document.title = String(accuracy()?.toFixed(2))));`);
  run(folder, `${root}node_modules/.bin/tsc`, "--noEmit", "--strict", "--module", "nodenext", "main.mts");
  buildSync({ absWorkingDir: folder, entryPoints: ["main.mts"], bundle: true, outfile: "app.js" });
  for (const script of ["node_modules/unconfuse/dist/unconfuse.js", "app.js"]) {
    write("page.html", `<confusion-matrix></confusion-matrix><script src="${script}"></script>`);
    await page.goto(pathToFileURL(join(folder, "page.html")).href);
    await expect(values(page)).toHaveText(PLANTS);
  }
  await expect(page).toHaveTitle("0.84");

  // The languages and the readers of files follow the bundler, with no file of the package beside the page.
  write("page.html", '<confusion-matrix lang="de" show="cards,grid"></confusion-matrix><script src="app.js"></script>');
  await page.reload();
  await expect(page.locator(".card").first()).toContainText("Präzision");
  const workbook = [...readFileSync(`${root}tests/rows/tickets.xlsx`)];
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], "tickets.xlsx"));
    return data;
  }, workbook);
  await page.locator(".sheet").dispatchEvent("drop", { dataTransfer });
  await expect(page.locator(".cell")).toHaveCount(16);

  const shipped = readdirSync(join(folder, "node_modules/unconfuse/dist"));
  expect(shipped.filter((name) => name.includes("XA"))).toEqual([]);
  expect(readFileSync(join(folder, "node_modules/unconfuse/dist/THIRD-PARTY.txt"), "utf8")).toMatch(/^yew \d.*^fflate \d/ms);
});

test("an install from git builds, and one in the checkout does not", () => {
  // The real manifest, with a build that only copies this checkout's.
  const checkout = join(folder, "checkout");
  mkdirSync(checkout);
  write("checkout/package.json", JSON.stringify({ ...JSON.parse(readFileSync(`${root}package.json`)), devDependencies: {} }));
  write("checkout/dev", `#!/bin/sh\ncp -R '${root}dist' .`);
  cpSync(`${root}.gitignore`, join(checkout, ".gitignore"));
  npm(checkout, "install");
  npm(checkout, "ci");
  expect(existsSync(join(checkout, "dist"))).toBe(false);

  for (const step of ["init -q", "add .", "-c user.name=Test -c user.email=test@example.org commit -qm Start"]) run(checkout, "git", ...step.split(" "));
  npm(folder, "install", `git+${pathToFileURL(checkout)}`);
  expect(inNode()).toBe("0.84");
});
