-- Runs after the manual's configuration, on the example of entities and relations.

local function await(what, condition)
  assert(vim.wait(30000, condition, 20), "never saw " .. what)
end

local function text_of(buffer)
  return table.concat(vim.api.nvim_buf_get_lines(buffer, 0, -1, false), "\n")
end

vim.cmd("edit " .. vim.fn.fnameescape(arg[1]))
local program = vim.api.nvim_get_current_buf()
await("the server", function() return #vim.lsp.get_clients({ bufnr = program }) > 0 end)
assert(vim.bo.syntax == "java")

-- The accents make the columns in UTF-8 differ from those in UTF-16.
local broken = 'discrete Été(Record r) <- { return "é" + missing; }'
vim.api.nvim_buf_set_lines(program, 0, 0, false, { broken })
await("a diagnostic", function() return #vim.diagnostic.get(program) == 1 end)
local found = vim.diagnostic.get(program)[1]
assert(broken:sub(found.col + 1, found.end_col) == "missing", vim.inspect(found))
vim.api.nvim_buf_set_lines(program, 0, 1, false, {})
await("the diagnostic go", function() return #vim.diagnostic.get(program) == 0 end)

vim.fn.search([[@\zsSignature]])
vim.lsp.buf.definition()
await("the definition", function() return vim.api.nvim_get_current_line():find("^constraint") ~= nil end)

vim.lsp.buf.hover()
await("a hover", function() return vim.b[program].lsp_floating_preview ~= nil end)
local hover = vim.b[program].lsp_floating_preview
assert(text_of(vim.api.nvim_win_get_buf(hover)):find("x[Relation(r) = ", 1, true))
vim.api.nvim_win_close(hover, true)

vim.lsp.buf.code_action({ apply = true, filter = function(each) return each.title == "Show inequalities" end })
await("the inequalities", function() return vim.fn.bufwinnr("Signature.txt") > 0 end)
local rows = vim.fn.bufnr("Signature.txt")
assert(text_of(rows):find("works_for"))
vim.cmd("%s/works_for/employed_by/")
await("the inequalities follow", function() return text_of(rows):find("employed_by") ~= nil end)
