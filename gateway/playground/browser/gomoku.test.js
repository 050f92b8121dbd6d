import assert from "node:assert/strict";
import { test } from "node:test";
import { api, cell, cellsOf, hold, open, phone, press, settled, status, tool } from "./harness.js";

const points = (...pairs) => pairs.map(([row, col]) => ({ row, col }));

test("two players finish a game of renju, around a forbidden point", async (t) => {
  const page = await open(t, "gomoku", { mode: "two", rule: "renju" });
  const release = await hold(page, "gomoku:judge");
  for (const point of points([7, 5], [0, 0], [7, 6], [0, 1], [5, 7], [0, 2], [6, 7], [0, 3])) await cell(page, point).click();
  release();
  assert.deepEqual(await cellsOf(page, ".forbidden"), points([7, 7]));
  assert.match(await page.locator(".forbidden").getAttribute("aria-label"), /double three/);

  await page.locator(".forbidden").click();
  assert.match(await status(page), /three/);
  assert.equal((await cellsOf(page, ".black")).length, 4);

  for (const point of points([14, 14], [0, 4])) await cell(page, point).click();
  assert.equal(await status(page), "White wins.");
  assert.deepEqual(await cellsOf(page, ".winning"), points([0, 0], [0, 1], [0, 2], [0, 3], [0, 4]));
  await tool(page, "Undo").click();
  assert.equal(await status(page), "White to move.");
});

test("the opponent opens as Black, and beats a careless player", async (t) => {
  const page = await open(t, "gomoku", { mode: "white", size: 9, seed: "careless" }, phone);
  assert.equal((await cellsOf(page, ".black")).length, 1);
  for (let turn = 0; turn < 20 && (await status(page)).startsWith("Your move"); turn++) {
    await cell(page, (await cellsOf(page, ".empty")).at(turn % 2 ? -turn : turn)).tap();
  }
  assert.match(await status(page), /^Black wins/);

  const stones = (await cellsOf(page, ":not(.empty)")).length;
  await tool(page, "Undo").tap();
  assert.equal((await cellsOf(page, ":not(.empty)")).length, stones - 2);
});

test("a puzzle tells a wrong move, and is won by its hints from the keyboard", async (t) => {
  const { winIn } = await api("gomoku:generate", { seed: "fours", rule: "renju" });
  const page = await open(t, "gomoku", { mode: "puzzle", seed: "fours" });
  assert.match(await status(page), new RegExp(`win in ${winIn}`));
  await cell(page, (await cellsOf(page, ".empty"))[0]).click();
  assert.match(await status(page), /slip/);
  await press(page, "Control+z");
  for (let move = 0; move < winIn; move++) {
    await press(page, "h");
    await settled(page);
    await press(page, "Enter");
  }
  assert.match(await status(page), /^Puzzle solved/);
});

test("a pasted position becomes a puzzle", async (t) => {
  const page = await open(t, "gomoku", { mode: "puzzle", board: "O.....\n.XXX..\n......\n......\n......\nO....O" });
  assert.equal(await status(page), "Black to play and win in 2.");
});
