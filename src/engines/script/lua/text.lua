-- A screen as plain text, for a terminal and for tests.

local sets = require("toybox.script.sets")
local usage = require("toybox.script.usage")

---@param label string|table
---@return string
local function label_text(label)
  if type(label) == "string" then
    return label
  end
  local parts = {}
  for at, part in ipairs(label) do
    parts[at] = type(part) == "table" and part.field:upper() or part
  end
  return table.concat(parts)
end

---@param widget Widget
---@param text string
---@return string
local function labelled(widget, text)
  return widget.label and widget.label .. ": " .. text or text
end

---Fields and buttons give nothing: the offers at the end say what can be typed.
---@type table<string, fun(widget: Widget): string?>
local LEAVES = {
  text = function(widget)
    return label_text(widget.text)
  end,
  heading = function(widget)
    return label_text(widget.text)
  end,
  image = function(widget)
    return widget.picture.alt ~= "" and "[" .. widget.picture.alt .. "]" or nil
  end,
  dice = function(widget)
    local faces = {}
    for at, die in ipairs(widget.dice) do
      faces[at] = "[" .. (die.face or "?") .. "]"
    end
    return labelled(widget, table.concat(faces, " "))
  end,
  list = function(widget)
    local labels = {}
    for at, item in ipairs(widget.items) do
      labels[at] = item.label
    end
    return (widget.label or sets.label(widget.field)) .. ": " .. table.concat(labels, ", ")
  end,
  progress = function(widget)
    return labelled(widget, widget.value .. " of " .. widget.max)
  end,
}

local lines_of

---@param box Widget
---@return string[]
local function lines_inside(box)
  local lines = {}
  local across = box.type == "row" and math.huge or box.columns or 1
  local beside = 0
  for _, child in ipairs(box.children) do
    local own = lines_of(child)
    if box.columns and child.type == "button" then
      own = { label_text(child.label) }
    end
    if #own == 1 and beside > 0 and beside < across then
      lines[#lines], beside = lines[#lines] .. "  " .. own[1], beside + 1
    elseif #own > 0 then
      table.move(own, 1, #own, #lines + 1, lines)
      beside = #own == 1 and 1 or 0
    end
  end
  return lines
end

---@param widget Widget
---@return string[]
function lines_of(widget)
  if not widget.children then
    return { LEAVES[widget.type] and LEAVES[widget.type](widget) }
  end
  local lines = lines_inside(widget)
  local name = widget.player and Game.names[widget.player]
  local title = name and widget.title and (name .. ": " .. widget.title) or name or widget.title
  if not title then
    return lines
  end
  for at, line in ipairs(lines) do
    lines[at] = "  " .. line
  end
  table.insert(lines, 1, title)
  return lines
end

---@param windows Widget[]
---@param offers table[]
---@return string
return function(windows, offers)
  local lines = lines_inside({ children = windows })
  for _, offer in ipairs(offers) do
    lines[#lines + 1] = "You can: " .. usage(offer)
  end
  return table.concat(lines, "\n") .. "\n"
end
