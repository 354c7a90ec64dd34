// The manual's lines for Vim's K.
import assert from "node:assert/strict";
import { test } from "node:test";
import { installed } from "../browser/harness.js";
import { extensions, linesUnder, reportOf } from "./harness.js";

// K's command writes to the terminal, so the shell that Vim starts is one that keeps its output.
const SHELL = `exec sh "$@" > shown.txt 2>&1\n`;
const SCRIPT = `
set nomore
let &shell = 'sh keep.sh'
let report = {}
for file in glob('*name.*', 0, 1)
  execute 'edit' fnameescape('./' . file)
  call writefile([], 'shown.txt')
  normal K
  let report[file] = join(readfile('shown.txt'), "\\n")
endfor
call writefile([json_encode(report)], 'report.json')
qall!
`;

test("K shows the page of the file's own dialect, whatever the file is called", async () => {
  const odd = "-it's a $(name.cl";
  const names = [odd, ...extensions().map((extension) => `name${extension}`)];
  const report = await reportOf(installed("VIM_PROGRAM", ["vim"]), ["--not-a-term", "-n", "-S", "script.vim"], {
    "../home/.vimrc": linesUnder("Vim"),
    "keep.sh": SHELL,
    "script.vim": SCRIPT,
    ...Object.fromEntries(names.map((name) => [name, "rsqrt(x);\n"])),
  });

  for (const name of names) assert.match(report[name], /rsqrt\(/, `K in ${name}`);
  assert.match(report[odd], /gentype rsqrt\(/);
  assert.match(report["name.cu"], /double rsqrt\(/);
});
