-- The screen of a game that has no run.lua: the viewer's part of the state, and their moves.

local sets = require("toybox.script.sets")
local ui = require("toybox.script.ui")

local DEPTH_MAX = 4
local ROWS_MAX = 100

---@param value any
---@return boolean
local function is_flat_list(value)
  local count = 0
  for _, member in pairs(value) do
    count = count + 1
    if type(member) == "table" or value[count] == nil then
      return false
    end
  end
  return true
end

---@param value any
---@return string
local function word_for(value)
  if type(value) == "boolean" then
    return value and "yes" or "no"
  elseif type(value) ~= "table" or getmetatable(value) == "piece" then
    return tostring(value)
  elseif not is_flat_list(value) then
    return "…"
  end
  local words = {}
  for at, member in ipairs(value) do
    words[at] = word_for(member)
  end
  return words[1] and table.concat(words, ", ") or "none"
end

---@param data table
---@param depth integer
---@param left { rows: integer }
local function show(data, depth, left)
  for key, value in pairs(data) do
    left.rows = left.rows - 1
    local label = sets.label(tostring(key))
    if left.rows < 0 then
      return
    elseif getmetatable(value) == "dice" then
      ui.dice(value, { label = label })
    elseif type(value) == "table" and depth < DEPTH_MAX and not is_flat_list(value) then
      ui.panel(label, function()
        ui.row(function()
          show(value, depth + 1, left)
        end)
      end)
    else
      ui.text(label .. ": " .. word_for(value))
    end
  end
end

---@param title string
---@param data any
local function show_part(title, data)
  if type(data) == "table" and next(data) ~= nil then
    ui.panel(title, function()
      show(data, 1, { rows = ROWS_MAX })
    end)
  end
end

---@param me Player?
return function(me)
  local turn = Game.turn
  if turn and not Game.result then
    ui.heading(turn == me and "Your turn" or (Game.names[turn] or "Nobody") .. "’s turn")
  end
  if Game.phase then
    ui.text(sets.label(Game.phase), { tone = "muted" })
  end
  ui.row(function()
    show_part("On the table", State.public)
    show_part("Only you see", State.private[me])
  end)
  ui.moves()
end
