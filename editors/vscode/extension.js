// Runs `refsite lsp` for each workspace folder in which a file of the C family is open.
"use strict";

const { execFile } = require("node:child_process");
const { promisify } = require("node:util");
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

/** The languages that the extension adds. The others may well have a compiler's server too. */
const OWN_LANGUAGES = ["opencl", "glsl", "hip"];
const FILES = [...OWN_LANGUAGES, "cuda-cpp", "c", "cpp"].flatMap((language) => [
  { language, scheme: "file" },
  { language, scheme: "untitled" },
]);

/** How far from the cursor a file's own words are suggested. */
const WORD_LINES = 2000;

/** Servers run here, since in the workspace a relative path, or any name on Windows, could mean one of its files. */
const PROGRAM_OPTIONS = { cwd: __dirname };

/**
 * By the address of their folder. One that couldn't start stays, as `undefined`, until the next restart.
 * @type {Map<string | undefined, Promise<LanguageClient | undefined>>}
 */
const clients = new Map();

/**
 * The program, once it has been tried. All folders share it, so that a fault is shown once.
 * @type {Promise<string | undefined> | undefined}
 */
let program;

/** @type {vscode.LogOutputChannel} */
let outputChannel;

/** @param {vscode.ExtensionContext} context */
function activate(context) {
  outputChannel = vscode.window.createOutputChannel("refsite", { log: true });
  context.subscriptions.push(
    outputChannel,
    vscode.commands.registerCommand("refsite.restart", restart),
    vscode.workspace.onDidOpenTextDocument(serve),
    vscode.workspace.onDidChangeWorkspaceFolders(restart),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("refsite") && restart()),
  );
  vscode.workspace.textDocuments.forEach(serve);
}

async function deactivate() {
  const started = [...clients.values()];
  clients.clear();
  program = undefined;
  await Promise.allSettled(started.map(async (client) => (await client)?.dispose()));
}

async function restart() {
  await deactivate();
  vscode.workspace.textDocuments.forEach(serve);
}

/**
 * The innermost folder that holds a file. The first one takes the files that are in none.
 * @param {vscode.Uri} file
 */
function folderOf(file) {
  return vscode.workspace.getWorkspaceFolder(file) ?? vscode.workspace.workspaceFolders?.[0];
}

/** @param {vscode.TextDocument} document */
function serve(document) {
  if (!vscode.languages.match(FILES, document)) return;
  const folder = folderOf(document.uri);
  const key = folder?.uri.toString();
  if (!clients.has(key)) clients.set(key, start(folder));
}

/** @param {vscode.WorkspaceFolder | undefined} folder */
async function start(folder) {
  const command = await (program ??= findProgram());
  if (!command) return undefined;
  const client = new LanguageClient("refsite", { command, args: ["lsp"], options: PROGRAM_OPTIONS }, {
    documentSelector: FILES,
    workspaceFolder: folder,
    initializationOptions: { targets: vscode.workspace.getConfiguration("refsite", folder).get("targets") },
    middleware: middlewareFor(folder),
    outputChannel,
  });
  // The client has shown why it failed.
  return client.start().then(() => client, () => undefined);
}

/**
 * Keeps other folders' files from a server. A selector can't: it has no way to leave out a nested folder.
 * @param {vscode.WorkspaceFolder | undefined} folder
 * @returns {import("vscode-languageclient/node").Middleware}
 */
function middlewareFor(folder) {
  /** @param {any} params */
  const isOurs = (params) => {
    const file = params?.textDocument?.uri;
    return !file || folderOf(vscode.Uri.parse(file))?.uri.toString() === folder?.uri.toString();
  };
  return {
    sendRequest: async (type, params, token, next) => (isOurs(params) ? next(type, params, token) : /** @type {any} */ (null)),
    sendNotification: async (type, next, params) => (isOurs(params) ? next(type, params) : undefined),
    provideCompletionItem: async (document, position, context, token, next) => {
      const answer = await next(document, position, context, token);
      const items = Array.isArray(answer) ? answer : answer?.items;
      if (items?.length && !context.triggerCharacter) addWords(items, document, position);
      return answer;
    },
    // VS Code takes semantic tokens from one server only, and a compiler's are the fuller ones.
    provideDocumentSemanticTokens: (document, token, next) =>
      OWN_LANGUAGES.includes(document.languageId) ? next(document, token) : null,
    provideDocumentRangeSemanticTokens: (document, range, token, next) =>
      OWN_LANGUAGES.includes(document.languageId) ? next(document, range, token) : null,
  };
}

/**
 * Keeps the file's own names on offer, as VS Code suggests its words only while no server suggests anything.
 * @param {vscode.CompletionItem[]} items
 * @param {vscode.TextDocument} document
 * @param {vscode.Position} position
 */
function addWords(items, document, position) {
  if (!OWN_LANGUAGES.includes(document.languageId)) return;
  if (vscode.workspace.getConfiguration("editor", document).get("wordBasedSuggestions") === "off") return;
  const nearby = new vscode.Range(Math.max(position.line - WORD_LINES, 0), 0, position.line + WORD_LINES, 0);
  const words = new Set(document.getText(nearby).match(/\b[A-Za-z_]\w+/g));
  const typed = document.getWordRangeAtPosition(position);
  if (typed) words.delete(document.getText(typed));
  for (const { label } of items) words.delete(typeof label === "string" ? label : label.label);
  for (const word of words) items.push(new vscode.CompletionItem(word, vscode.CompletionItemKind.Text));
}

/** The program that the settings name, if it runs and has a language server. Otherwise it says what to do. */
async function findProgram() {
  /** @type {string} */
  const command = vscode.workspace.getConfiguration("refsite").get("path") || "refsite";
  try {
    await promisify(execFile)(command, ["lsp", "--help"], { ...PROGRAM_OPTIONS, timeout: 30_000 });
    return command;
  } catch (error) {
    outputChannel.error(String(error));
    const isMissing = /** @type {NodeJS.ErrnoException} */ (error).code === "ENOENT";
    const fault = isMissing
      ? `"${command}" was not found. Install refsite on your PATH`
      : `"${command} lsp" doesn't run. Install a current refsite`;
    offerRemedies(`${fault}, or put its full path in the setting refsite.path.`);
    return undefined;
  }
}

/** @param {string} message */
async function offerRemedies(message) {
  const choice = await vscode.window.showErrorMessage(message, "Open Settings", "Try Again");
  if (choice === "Open Settings") await vscode.commands.executeCommand("workbench.action.openSettings", "refsite.path");
  if (choice === "Try Again") await restart();
}

module.exports = { activate, deactivate };
