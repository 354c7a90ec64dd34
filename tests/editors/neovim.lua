-- Presses a user's keys in k.cl, and writes what Neovim showed to report.json. Then opens each other file.

local function finish(fault)
  if not fault then return vim.cmd("qall!") end
  local log = io.open(vim.lsp.get_log_path())
  io.stderr:write(fault, "\n", log and log:read("*a") or "")
  vim.cmd("cquit!")
end

--- Gives Neovim its turn until `probe` has a result.
local function wait_for(what, probe)
  local thread, deadline = coroutine.running(), os.time() + 120
  while os.time() < deadline do
    local result = probe()
    if result then return result end
    vim.defer_fn(function() coroutine.resume(thread) end, 10)
    coroutine.yield()
  end
  error("gave up waiting for " .. what)
end

local function popup()
  for _, window in ipairs(vim.api.nvim_list_wins()) do
    if vim.api.nvim_win_get_config(window).relative ~= "" then
      return table.concat(vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(window), 0, -1, false), "\n")
    end
  end
end

local function is_served()
  local clients = vim.lsp.get_clients and vim.lsp.get_clients({ bufnr = 0 }) or vim.lsp.buf_get_clients(0)
  return next(clients) ~= nil
end

local function session()
  local report = { filetypes = {} }
  vim.cmd("edit k.cl")
  local diagnostic = wait_for("a diagnostic", function() return vim.diagnostic.get(0)[1] end)
  local marked = vim.fn.getline(diagnostic.lnum + 1):sub(diagnostic.col + 1, diagnostic.end_col)
  report.diagnostic = { marked = marked, message = diagnostic.message }

  vim.api.nvim_input("3G^K")
  report.hover = wait_for("the hover's window", popup)

  vim.api.nvim_input("4GA<C-x><C-o>")
  local items = wait_for("the completion menu", function()
    return vim.fn.pumvisible() == 1 and vim.fn.complete_info().items
  end)
  report.completions = vim.tbl_map(function(item) return item.word end, items)
  vim.api.nvim_input("<C-e><Esc>")
  wait_for("normal mode", function() return vim.fn.mode() == "n" end)

  for _, file in ipairs(vim.fn.glob("other.*", false, true)) do
    vim.cmd("edit! " .. file)
    wait_for("the server to take " .. file .. ", whose filetype is " .. vim.bo.filetype, is_served)
    report.filetypes[file] = vim.bo.filetype
  end
  vim.fn.writefile({ vim.json.encode(report) }, "report.json")
end

vim.schedule(coroutine.wrap(function()
  local _, fault = pcall(session)
  finish(fault)
end))
