// Merges, areas and comparisons in combination.

import { readFileSync } from "node:fs";
import { cell, expect, fromMenu, paste, press, test, values } from "./fixtures.mjs";
import { root } from "./site.mjs";

const TICKETS = readFileSync(`${root}tests/rows/tickets.csv`, "utf8");
const map = (rows) => ["map \\ reference,Forest,Mangrove,Cropland", ...["Forest", "Mangrove", "Cropland"].map((name, row) => `${name},${rows[row]}`)].join("\n");
const MAP = map(["48,0,2", "5,25,20", "2,0,48"]);

async function merge(page) {
  await cell(page, -1, 1).click();
  await page.keyboard.type("Forest");
  await page.keyboard.press("Enter");
  await press(page, /^Merge/);
}

async function pasteOnPage(page, text) {
  await page.locator(".brand").click();
  await paste(page, text);
}

test("a merged map keeps its strata through a reload, and is compared with another by area", async ({ page, open }) => {
  await open("vocabulary=map");
  await paste(page, MAP);
  await merge(page);
  await press(page, "Weight by area");
  await page.getByLabel("Mapped area of Forest").focus();
  await paste(page, "59000\n1000\n40000");
  await expect(values(page).first()).toHaveText("95.6%");
  await expect(page).toHaveURL(/areas=59000,1000,40000/);
  await page.reload();
  await expect(values(page).first()).toHaveText("95.6%");
  await expect(page.getByLabel("Mapped area of Mangrove")).toHaveValue("1000");

  await fromMenu(page, /^More/, "Keep this one to compare");
  await pasteOnPage(page, MAP);
  await expect(page.locator(".compare h3")).toContainText("The two are the same");
  await pasteOnPage(page, map(["50,0,0", "1,48,1", "1,0,49"]));
  await expect(page.locator(".compare")).toContainText(/not weighted by area.*unweighted/);
  await press(page, "Yes, use them");
  await expect(page.locator(".compare")).toContainText(/right on 99.2% of its map, and Kept 1 on 95.6%/);
});

test("the paired test outlasts a reload, and print names the model and has the comparison", async ({ page, open }) => {
  await open();
  await paste(page, TICKETS);
  await expect(page.locator(".compare .grounds")).toContainText("p <");
  const grounds = await page.locator(".compare .grounds").textContent();
  await expect(page).toHaveURL(/discordant=/);
  await page.reload();
  await expect(page.locator(".compare .grounds")).toHaveText(grounds);
  await expect(page.locator(".notice")).toContainText("a reload does not keep");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".report")).toContainText(/These results are for pred_small.*pred_large is more accurate/);
});

test("Threshold shows no made-up result beside the user's matrix until it is asked to", async ({ page, open }) => {
  await open("counts=5,1;2,7&view=threshold");
  await expect(page.getByRole("tabpanel")).toContainText("has only counts");
  await expect(page.getByRole("tabpanel")).not.toContainText("AUC");
  await press(page, "Show a demonstration with made-up scores");
  await expect(page).toHaveURL(/separation=/);
  await page.reload();
  await expect(page.getByRole("tabpanel")).toContainText(/None of its numbers is about your matrix.*AUC/);
});
