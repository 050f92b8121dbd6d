import assert from "node:assert/strict";
import { test } from "node:test";
import { api, cell, cellsOf, hold, open, paste, phone, press, status, textOf, tool } from "./harness.js";

const small = ".21.3.2.....13..";
const cellAt = (index, size) => ({ row: Math.floor(index / size), col: index % size });

test("a sudoku is solved by keyboard, typed ahead of a slow judge", async (t) => {
  const { board, solution } = await api("sudoku:generate", { seed: "keys" });
  const page = await open(t, "sudoku", { seed: "keys" });
  const release = await hold(page, "sudoku:judge");
  for (let row = 0; row < 9; row++) {
    await press(page, "Home");
    for (let index = 9 * row; index < 9 * row + 9; index++) await press(page, ...(board[index] === "." ? [solution[index]] : []), "ArrowRight");
    await press(page, "ArrowDown");
  }
  release();
  assert.match(await status(page), /^Solved/);
  assert.equal(await textOf(page, ".board"), solution);
});

test("a pasted sudoku takes marks, shows conflicts and is solved by touch", async (t) => {
  const page = await open(t, "sudoku", { size: 4 }, phone);
  await paste(page, "Monday:\n0 2 | 1 0\n3 0 | 2 0\n----+----\n0 0 | 0 0\n1 3 | 0 0");
  const corner = cell(page, { row: 0, col: 0 });
  for (const target of [corner, ...["Notes", "4", "1", "3", "1", "Notes"].map((name) => tool(page, name))]) await target.tap();
  assert.equal(await textOf(page, "#r1c1"), "34");

  await tool(page, "2").tap();
  assert.deepEqual(await cellsOf(page, ".conflict"), [{ row: 0, col: 0 }, { row: 0, col: 1 }]);
  await tool(page, "Hint").tap();
  assert.deepEqual(await cellsOf(page, ".mistake"), [{ row: 0, col: 0 }]);
  await tool(page, "Undo").tap();
  assert.equal(await textOf(page, "#r1c1"), "34");

  await cell(page, { row: 0, col: 1 }).tap();
  await tool(page, "4").tap();
  assert.match(await status(page), /r1c2.*given/);

  const { solution } = await api("sudoku:solve", { board: small });
  for (const { index } of small.matchAll(/\./g)) {
    await cell(page, cellAt(index, 4)).tap();
    await tool(page, solution[index]).tap();
  }
  assert.match(await status(page), /^Solved/);
});

test("hints alone solve a hard sudoku, despite unfinished marks", async (t) => {
  const { board, solution } = await api("sudoku:generate", { seed: "hints", size: 6, difficulty: "hard" });
  const { steps } = await api("sudoku:explain", { board });
  assert.ok(steps.some((step) => step.placements.length === 0));
  const page = await open(t, "sudoku", { seed: "hints", size: 6, difficulty: "hard" });
  await press(page, "n", solution[board.indexOf(".")] === "1" ? "2" : "1", "h");
  assert.ok((await textOf(page, "#note")).includes(steps[0].description));
  await tool(page, "Apply").click();
  await press(page, ..."hh".repeat(2 * steps.length));
  assert.match(await status(page), /^Solved/);
  assert.equal(await textOf(page, ".board"), solution);
});
