// Runs a real editor on a scratch project, set up with the lines that the manual gives.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { Project, binary, checkout } from "../browser/harness.js";

/** The first code block under a heading of docs/editors.md, with its line for targets uncommented. */
export function linesUnder(heading) {
  const manual = fs.readFileSync(path.join(checkout, "docs/editors.md"), "utf8");
  const section = manual.split(/^#{2,} (?=[A-Z])/m).find((text) => text.startsWith(`${heading}\n`));
  const block = section?.match(/^```\w+\n([^]*?)^```$/m);
  assert.ok(block, `docs/editors.md has no code under "${heading}"`);
  return block[1].replace(/(?:--|;;) (?=.*targets)/, "");
}

/** The extensions of the dialects' files. A test in tests/suite keeps their list in step with data/dialects. */
export function extensions() {
  const manifest = JSON.parse(fs.readFileSync(path.join(checkout, "editors/vscode/package.json"), "utf8"));
  return manifest.contributes.languages.flatMap((language) => language.extensions);
}

/**
 * Runs an editor in a folder with `files`, and gives what its script left in report.json.
 * It has an empty home, and `refsite` on its PATH is the binary under test.
 */
export async function reportOf(program, words, files) {
  const project = new Project(files);
  try {
    const home = project.path("../home");
    fs.mkdirSync(home, { recursive: true });
    fs.symlinkSync(path.resolve(binary), path.join(home, "refsite"));
    const env = { HOME: home, PATH: home + path.delimiter + process.env.PATH, LANG: "C.UTF-8" };
    const run = spawnSync(program, words, { cwd: project.folder, env, input: "", encoding: "utf8", timeout: 300_000 });
    const output = `${run.error ?? ""}\n${run.stdout ?? ""}\n${run.stderr ?? ""}`;
    assert.equal(run.status, 0, `${program} failed: ${output}`);
    return JSON.parse(fs.readFileSync(project.path("report.json"), "utf8"));
  } finally {
    await project.close();
  }
}

/** A kernel with a name of OpenCL 2.0 on its second line, and a half-typed one on its fourth. */
export const KERNEL = `kernel void k(global float *p) {
  /* 😀 */ work_group_barrier(CLK_LOCAL_MEM_FENCE);
  barrier(CLK_LOCAL_MEM_FENCE);
  size_t i = get_glo
}
`;
