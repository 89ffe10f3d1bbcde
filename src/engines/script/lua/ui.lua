-- `UI`: what run.lua draws with. docs/script-view.md gives the widgets that it makes.

local native = require("toybox.script.native")
local sets = require("toybox.script.sets")
local widgets = require("toybox.script.widgets")

local ui = {}

local TONE = { "good", "bad", "accent", "muted" }
local SIZE = { "small", "large" }
local COLOR = { "red", "orange", "yellow", "green", "blue", "purple", "black", "white" }
local DICE_MAX = 500

---@type table<string, OptionTypes>
local OPTIONS = {
  box = {
    title = "string",
    align = { "start", "center", "end" },
    tone = TONE,
    player = "integer",
    place = { "left", "right", "top", "bottom", "center" },
    columns = "integer",
    bare = "boolean",
  },
  text = { size = SIZE, tone = TONE, bold = "boolean" },
  image = { face = "integer", alt = "string", width = "integer" },
  dice = {
    label = "string",
    color = COLOR,
    size = SIZE,
    mark = "table",
    pictures = "table",
    alt = "string",
    reveal = "boolean",
    tally = "integer",
    field = "string",
    value = "table",
  },
  button = { tone = TONE, size = SIZE, picture = "string", disabled = "boolean" },
  list = { label = "string", value = "any", several = "boolean", row = "boolean" },
  number = { label = "string", min = "integer", max = "integer", value = "integer" },
  input = { label = "string", value = "string", placeholder = "string", length = "integer" },
  progress = { label = "string", alt = "string", tone = TONE },
  timer = { label = "string" },
}

---@param value any
---@return boolean
local function is_field(value)
  return type(value) == "table" and type(rawget(value, "field")) == "string"
end

---@param label any
---@return string|table
local function read_label(label)
  if label == nil then
    error("the text to show is nil")
  elseif is_field(label) then
    label = { label }
  elseif type(label) ~= "table" or getmetatable(label) then
    return tostring(label)
  end
  local parts = {}
  for at, part in ipairs(label) do
    parts[at] = is_field(part) and { field = part.field } or tostring(part)
  end
  return parts
end

---@param value any
---@return boolean
local function is_choice(value)
  return type(value) == "string" or type(value) == "number" or type(value) == "boolean"
end

---A copy of a choice, a list of choices or a field.
---@param value any
---@param what string
---@return any
local function read_value(value, what)
  if is_field(value) then
    return { field = value.field }
  elseif is_choice(value) then
    return value
  elseif type(value) ~= "table" then
    error(what .. " cannot be " .. tostring(value))
  end
  local copy = {}
  for at, choice in ipairs(value) do
    if not is_choice(choice) then
      error(what .. " can list only texts, numbers and booleans")
    end
    copy[at] = choice
  end
  return copy
end

for _, kind in ipairs({ "window", "panel", "row", "column", "grid" }) do
  ui[kind] = function(options, body)
    if type(options) == "function" then
      options, body = nil, options
    elseif type(options) == "string" then
      options = { title = options }
    elseif type(options) == "number" then
      options = { columns = options }
    end
    local box = widgets.new(kind, OPTIONS.box, options)
    if kind == "grid" and (box.columns or 0) < 1 then
      error("UI.grid begins with its number of columns")
    elseif box.player and not Game.names[box.player] then
      error("there is no player " .. box.player)
    end
    widgets.add_box(box, body)
  end
end

for _, kind in ipairs({ "text", "heading" }) do
  ui[kind] = function(text, options)
    local widget = widgets.new(kind, OPTIONS.text, options)
    widget.text = read_label(text)
    widgets.add(widget)
  end
end

function ui.separator()
  widgets.add({ type = "separator" })
end

function ui.image(picture, options)
  local widget = widgets.new("image", OPTIONS.image, options)
  widget.picture = native.picture(picture, widget.face)
  widget.picture.alt = widget.alt or widget.picture.alt
  widget.face, widget.alt = nil, nil
  widgets.add(widget)
end

---@param widget Widget
---@param dice table
---@param at integer
---@return table
local function read_die(widget, dice, at)
  local face = dice[at]
  if type(face) ~= "string" and type(face) ~= "number" then
    error("UI.dice shows Dice, a list of faces, or a number of hidden dice")
  end
  local die = { face = face }
  if widget.mark then
    die[sets.find(widget.mark, face) and "marked" or "faded"] = true
  end
  if widget.pictures and widget.pictures[face] then
    die.picture = native.picture(widget.pictures[face])
    die.picture.alt = tostring(face)
  end
  die.still = dice.moved and not sets.find(dice.moved, at) or nil
  return die
end

---A plain list of faces that could be a d6's is shown as one.
---@param dice table
---@return integer?
local function sides_of(dice)
  if dice.faces then
    return math.type(dice.faces) and dice.faces
  end
  for _, face in ipairs(dice) do
    if math.type(face) ~= "integer" or face < 1 or face > 6 then
      return nil
    end
  end
  return 6
end

function ui.dice(dice, options)
  local widget = widgets.new("dice", OPTIONS.dice, options)
  local is_hidden = type(dice) == "number"
  if not is_hidden and type(dice) ~= "table" then
    error("UI.dice shows Dice, a list of faces, or a number of hidden dice, not " .. tostring(dice))
  elseif (is_hidden and dice or #dice) > DICE_MAX then
    error(("UI.dice shows at most %d dice"):format(DICE_MAX))
  end
  widget.dice = {}
  for at = 1, is_hidden and dice or #dice do
    widget.dice[at] = is_hidden and { hidden = true } or read_die(widget, dice, at)
  end
  if not is_hidden then
    widget.sides, widget.rolled = sides_of(dice), dice.rolled
  end
  widget.mark, widget.pictures = nil, nil
  widget.value = widget.value and read_value(widget.value, "the value of dice")
  if widget.field then
    return widgets.add_field(widget, widget.field)
  end
  widgets.add(widget)
end

function ui.button(label, move, options)
  local widget = widgets.new("button", OPTIONS.button, options)
  local call = type(move) == "table" and move or { move }
  if type(call[1]) ~= "string" then
    error("UI.button needs a label, and then a move's name or a list of that and its arguments")
  elseif not native.is_move(call[1]) then
    error(("this button is for Moves.%s, which server.lua does not have"):format(call[1]))
  end
  widget.label, widget.move, widget.args = read_label(label), call[1], {}
  for at = 2, #call do
    widget.args[at - 1] = read_value(call[at], "a button's argument")
  end
  widget.picture = widget.picture and native.picture(widget.picture)
  widgets.add(widget)
end

---@param given any
---@return table
local function read_item(given)
  local item = type(given) == "table" and given or { value = given }
  if not is_choice(item.value) then
    error("an item of a list is a text, a number or a boolean, or a table with one as its value")
  end
  return {
    value = item.value,
    label = tostring(item.label or item.value),
    picture = item.picture and native.picture(item.picture),
    die = item.die and (math.tointeger(item.die) or tostring(item.die)),
  }
end

function ui.list(name, items, options)
  local widget = widgets.new("list", OPTIONS.list, options)
  if type(items) ~= "table" then
    error("UI.list needs a name, and then a list of items")
  end
  widget.items = {}
  for at, item in ipairs(items) do
    widget.items[at] = read_item(item)
  end
  if options and options.value ~= nil then
    widget.value = read_value(options.value, "a list's value")
  end
  return widgets.add_field(widget, name)
end

function ui.number(name, options)
  return widgets.add_field(widgets.new("number", OPTIONS.number, options), name)
end

function ui.input(name, options)
  return widgets.add_field(widgets.new("input", OPTIONS.input, options), name)
end

function ui.progress(value, max, options)
  local widget = widgets.new("progress", OPTIONS.progress, options)
  if type(value) ~= "number" or type(max) ~= "number" then
    error("UI.progress needs a value and the most that it can be")
  end
  widget.value, widget.max = value, max
  widgets.add(widget)
end

function ui.timer(name, options)
  local widget = widgets.new("timer", OPTIONS.timer, options)
  widget.at = native.timer(name)
  if widget.at then
    widgets.add(widget)
  end
end

function ui.moves(...)
  widgets.add({ type = "moves", only = ... and read_value({ ... }, "UI.moves") })
end

return ui
