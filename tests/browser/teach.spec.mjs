// Teach: a snippet for a page, the lecture, and marks from the students' codes.

import jsQR from "jsqr";
import { AWKWARD, PLANTS, cell, download, expect, named, press, test, values } from "./fixtures.mjs";
import { answerOnScreen } from "./solver.mjs";

const copied = (page) => page.evaluate(() => navigator.clipboard.readText());

/** What another library reads from the QR code as it is drawn. */
async function scanned(page) {
  const picture = await page.getByRole("img", { name: "QR code" }).screenshot();
  const { pixels, size } = await page.evaluate(async (bytes) => {
    const [bitmap, size] = [await createImageBitmap(new Blob([new Uint8Array(bytes)])), 400];
    const canvas = new OffscreenCanvas(size, size).getContext("2d");
    canvas.drawImage(bitmap, 0, 0, size, size);
    return { pixels: [...canvas.getImageData(0, 0, size, size).data], size };
  }, [...picture]);
  return jsQR(Uint8ClampedArray.from(pixels), size, size)?.data;
}

test("an activity from the gallery works in a page of the teacher's", async ({ page, open, site }) => {
  for (const [activity, shown] of [["My own matrix", ".sheet"], ["Quiz", ".answer"], ["Maps", ".map"], ["Cohen’s kappa", ".lead"]]) {
    await open(`${named(["a", "b"], "1,2;3,4")}&view=teach`);
    await press(page, activity);
    await press(page, "Copy the iframe snippet");
    await page.goto(site.page(await copied(page)));
    await expect(page.frameLocator("iframe").locator(shown).first()).toBeVisible();
  }
});

test("Share remembers its preset, keeps Threshold, and leaves out homework that is being set", async ({ page, open }) => {
  await open("view=assign&questions=own&heading=Secret");
  await press(page, "Calculate");
  await press(page, "Share");
  await press(page, /^Quiz/);
  await press(page, "Iframe");
  await press(page, "Close");
  await press(page, "Share");
  await press(page, "Copy the iframe snippet");
  expect(await copied(page)).toMatch(/;quiz/);
  expect(await copied(page)).not.toMatch(/Secret|own=/);
  await press(page, "Close");
  await page.getByRole("tab", { name: "Threshold and ROC" }).click();
  await press(page, "Share");
  await press(page, "Copy the iframe snippet");
  expect(await copied(page)).toMatch(/view=threshold&amp;show=view/);
});

test("a clicker goes through the class, also after a click in the matrix, and the teacher's matrix comes back", async ({ page, open }) => {
  await open(`${named(["a", "b"], "1,2;3,4")}&view=teach`);
  await press(page, "Start the 15-minute class");
  await cell(page, 0, 0).click();
  await page.keyboard.press("PageDown");
  await expect(page.locator(".dock")).toContainText("Their denominators differ");
  await page.keyboard.press("PageDown");
  await expect(page.locator(".dock")).toContainText("Step 2 of 5");
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator(".dock")).toContainText("Step 1 of 5");
  await press(page, "Stop presenting");
  await press(page, "Calculate");
  await expect(cell(page, 1, 1)).toContainText("4");
  await press(page, "Learn");
  await expect(page.locator(".dock")).toContainText("Four outcomes");
});

test("a presented quiz reveals one card at a time, and hides the editing controls", async ({ page, open }) => {
  await open("quiz&present");
  await page.getByRole("button", { name: "Reveal" }).nth(1).click();
  await expect(values(page)).toHaveText([PLANTS[1]]);
  await expect(page.getByRole("button", { name: /Add class|Paste|Undo|Export/ })).toHaveCount(0);
});

test("the QR code holds the link, and says when it cannot be used", async ({ page, open, site }) => {
  await open(`${named(["猫", "b"], "1,2;3,4")}&present`);
  await press(page, "QR code");
  await expect(page.getByRole("dialog")).toContainText("Only this computer can open");
  const link = await scanned(page);
  expect(link.startsWith(`${site.app}#`) && !link.includes("present")).toBe(true);
  await open(link.split("#")[1]);
  await expect(page.locator(".sheet")).toContainText("猫");

  await open("view=assign&questions=kappa");
  await press(page, "QR code");
  expect(await scanned(page)).toMatch(/view=homework.*questions=kappa/);

  const counts = Array.from({ length: 45 }, (_, row) => Array.from({ length: 45 }, (_, column) => (row * 7919 + column * 104_729) ** 2 % 99_991)).join(";");
  await open(`counts=${counts}&present`);
  await press(page, "QR code");
  await expect(page.getByRole("dialog")).toContainText("too long for a QR code");
});

test("codes from a form are marked against the homework's link or its file, and the draft stays", async ({ page, open }) => {
  await open("view=assign&questions=precision,kappa&feedback=end&heading=Week+3");
  const file = await download(page, () => press(page, "Download as one file"));
  await press(page, "Copy the link");
  const [link, codes] = [await copied(page), []];
  for (const [name, first] of [[AWKWARD[0], (right) => right], ["=1+1", (right) => 100 - right]]) {
    await open(link.split("#")[1]);
    await page.getByLabel("Your name or student number").fill(name);
    await press(page, "Start");
    await answerOnScreen(page, ([right]) => [first(right)]);
    await press(page, "Next question");
    await answerOnScreen(page);
    for (const name of ["Finish", "Hand in"]) await page.getByRole("button", { name, exact: true }).press("Enter");
    await press(page, "Copy the code");
    codes.push(await copied(page));
  }
  const form = `Time,Code\n9:01,${codes[0]}\n9:02,${codes[1]}\n9:03,${codes[1]}\n9:04,${codes[0].slice(0, -3)}`;

  for (const choose of [() => page.getByLabel("Paste the link").fill(link), () => page.locator("input[type=file]").setInputFiles(file.path)]) {
    await open("view=marks&heading=Draft");
    await page.locator("input[type=file]").setInputFiles({ name: "form.csv", mimeType: "text/csv", buffer: Buffer.from(form) });
    await expect(page.locator(".collect")).toContainText("This code is for other homework");
    await choose();
    await expect(page.locator(".marks tbody tr")).toHaveText([`${AWKWARD[0]}413`, "=1+1303"]);
  }
  await expect(page.locator(".collect")).toContainText(/Line 4: The same code is on line 3.*Line 5: This code is damaged/);
  await expect(page.locator(".collect ol")).toContainText("1 student, question 1 (Precision): That is the share that is wrong");
  await press(page, AWKWARD[0]);
  await expect(page.locator(".homework .mark")).toHaveText(Array(4).fill("✓ Right."));
  const csv = String((await download(page, () => press(page, "Save the marks as CSV"))).bytes).split("\n");
  expect(csv[2]).toBe("'=1+1,3,4,0,3,3,9:02,");
  await press(page, "Teach");
  await press(page, "Set homework");
  await expect(page.getByLabel("Title")).toHaveValue("Draft");
});

test("a chapter opens by its link, and an explanation leads to practice on its value", async ({ page, open }) => {
  await open("view=lesson&chapter=kappa");
  await expect(values(page).nth(1)).toHaveText("?");
  await press(page, "89%");
  await expect(values(page).nth(1)).toHaveText("0.152");
  await open("cards=kappa&metric=kappa");
  await press(page, "Practise this");
  await expect(page.locator(".practice")).toContainText("What is Cohen’s kappa?");
});
