import assert from "node:assert/strict";
import { test } from "node:test";
import { hold, open, paste, phone, settled, textOf, tool } from "./harness.js";

test("the address brings a puzzle back on reload, back and forward", async (t) => {
  const page = await open(t, "sudoku");
  const first = await textOf(page, ".board");
  assert.match(page.url(), /seed=\w{16}/);

  await page.getByLabel("Size").selectOption("6");
  await page.locator("#seed").fill("a&b=c #?% 한글");
  await tool(page, "Play seed").click();
  const second = await textOf(page, ".board");
  assert.notEqual(second, first);

  await page.reload();
  assert.equal(await textOf(page, ".board"), second);
  assert.equal(await page.locator("#seed").inputValue(), "a&b=c #?% 한글");
  await page.evaluate(() => new Promise((resolve) => (addEventListener("popstate", () => resolve()), history.go(-2))));
  assert.equal(await textOf(page, ".board"), first);
  await page.evaluate(() => new Promise((resolve) => (addEventListener("popstate", () => resolve()), history.go(2))));
  assert.equal(await textOf(page, ".board"), second);
});

test("a late answer leaves the newer game alone", async (t) => {
  const page = await open(t, "cannon");
  const release = await hold(page, "sudoku:generate");
  await Promise.all([page.waitForRequest("**/sudoku:generate"), page.getByRole("link", { name: "Sudoku" }).click()]);
  await page.getByRole("link", { name: "Maze" }).click();
  await page.locator(".board.maze").waitFor();
  const address = page.url();
  assert.equal(release().length, 1);
  await page.waitForTimeout(400);
  assert.match(await textOf(page, "#curl"), /maze:judge/);
  assert.equal(await page.locator(".board").getAttribute("class"), "board maze");
  assert.equal(page.url(), address);
});

test("a bad board is shown as text, with its line and column", async (t) => {
  const page = await open(t, "maze", {}, { failures: true });
  await paste(page, "S..\n.<img src=x onerror=alert(1)>\n..E");
  assert.match(await textOf(page, ".failure p"), /line 2, column 2/);
  assert.equal(await textOf(page, ".failure mark"), "<");
  assert.equal(await page.locator("main img").count(), 0);

  await paste(page, "S..\n..E");
  assert.match(await textOf(page, "#facts"), /2×3/);
});

test("large boards stay within a phone's width, with cells large enough to use", async (t) => {
  const page = await open(t, "cannon", {}, phone);
  for (const [address, part, least] of [
    ["minesweeper?difficulty=hard", "[aria-selected]", 32],
    ["sudoku?size=16&difficulty=easy", "[aria-selected]", 20],
    ["maze?difficulty=expert", ".walker", 12],
  ]) {
    await page.goto(new URL(`#${address}&seed=large`, page.url()).href);
    await page.locator(`.board.${address.split("?")[0]}`).waitFor();
    await settled(page);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, address);
    const [box, frame] = [await page.locator(part).boundingBox(), await page.locator(".scroller").boundingBox()];
    assert.ok(box.width >= least, `${address}: ${box.width} pixels`);
    assert.ok(box.x >= frame.x && box.x < frame.x + frame.width && box.y >= frame.y && box.y < frame.y + frame.height, address);
  }
});
