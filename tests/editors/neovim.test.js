// The manual's lines for the Neovim that is installed, or that NVIM names.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { test } from "node:test";
import { installed } from "../browser/harness.js";
import { KERNEL, extensions, linesUnder, reportOf } from "./harness.js";

test("Neovim shows a diagnostic, a hover and completions, and serves every dialect's files", async () => {
  const nvim = installed("NVIM", ["nvim"]);
  const isOld = /^NVIM v0\.(\d|10)\./.test(execFileSync(nvim, ["--version"], { encoding: "utf8" }));
  const others = [...extensions(), ".c", ".cpp"].map((extension) => `other${extension}`);
  const script = path.join(import.meta.dirname, "neovim.lua");
  const report = await reportOf(nvim, ["--headless", "-n", "-S", script], {
    "../home/.config/nvim/init.lua": linesUnder(isOld ? "Neovim 0.7 to 0.10" : "Neovim"),
    "k.cl": KERNEL,
    ...Object.fromEntries(others.map((name) => [name, "\n"])),
  });

  assert.equal(report.diagnostic.marked, "work_group_barrier");
  assert.match(report.diagnostic.message, /2\.0/);
  assert.match(report.hover, /void barrier\(cl_mem_fence_flags/);
  assert.ok(report.completions.includes("get_global_id"), `completions: ${report.completions}`);
  assert.deepEqual(Object.keys(report.filetypes).sort(), others.sort());
});
