// The manual's lines for Eglot, in the Emacs that is installed, or that EMACS names.
import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { installed } from "../browser/harness.js";
import { KERNEL, extensions, linesUnder, reportOf } from "./harness.js";

test("Eglot gets a diagnostic, a hover and completions in kernels, and host code keeps clangd", async () => {
  const others = extensions().map((extension) => `other${extension}`);
  const script = path.join(import.meta.dirname, "eglot.el");
  const words = ["--batch", "-f", "package-initialize", "-l", "./init.el", "-l", script];
  const report = await reportOf(installed("EMACS", ["emacs"]), words, {
    "init.el": linesUnder("Emacs"),
    "k.cl": KERNEL,
    ...Object.fromEntries(["host.cpp", ...others].map((name) => [name, "\n"])),
  });

  const kernels = Object.fromEntries(["k.cl", ...others].map((name) => [name, "refsite"]));
  assert.deepEqual(report.servers, { "host.cpp": "clangd", ...kernels });
  assert.equal(report.marked, "work_group_barrier");
  assert.match(report.hover, /void barrier\(cl_mem_fence_flags/);
  assert.ok(report.completions.includes("get_global_id"), `completions: ${report.completions}`);
});
