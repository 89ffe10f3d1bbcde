-- The tree of widgets that is being drawn, and the checking of their options.

---@alias Widget table<string, any>

---What an option may be: a Lua type, `integer`, `any`, or a list of words.
---@alias OptionTypes table<string, string|string[]>

local widgets = {}

local WIDGETS_MAX = 3000
local DEPTH_MAX = 12

local windows, open, depth, count, fields
local loose ---@type Widget? The window that takes what is drawn outside any.

function widgets.begin()
  windows, open, loose, depth, count, fields = {}, nil, nil, 0, 0, {}
end

---@return Widget[] windows
function widgets.finish()
  local drawn = windows
  windows = nil
  return drawn
end

---@param wanted string|string[]
---@param value any
---@return boolean
local function fits(wanted, value)
  if type(wanted) == "string" then
    return wanted == type(value)
      or wanted == "any"
      or (wanted == "integer" and type(value) == "number" and value % 1 == 0)
  end
  for _, word in ipairs(wanted) do
    if word == value then
      return true
    end
  end
  return false
end

---A widget with these options, checked. One that is false is left out.
---@param kind string
---@param types OptionTypes
---@param options? table
---@return Widget
function widgets.new(kind, types, options)
  local widget = { type = kind } ---@type Widget
  if options ~= nil and type(options) ~= "table" then
    error(("the options of UI.%s must be a table"):format(kind))
  end
  for key, value in pairs(options or {}) do
    local wanted = types[key] or key == "delay" and "number"
    if not wanted then
      error(("UI.%s has no option '%s'"):format(kind, key))
    elseif value and not fits(wanted, value) then
      local what = type(wanted) == "table" and "one of " .. table.concat(wanted, ", ")
        or "of the type " .. wanted
      error(("the option '%s' of UI.%s must be %s"):format(key, kind, what))
    end
    widget[key] = wanted == "integer" and value and math.tointeger(value) or value or nil
  end
  return widget
end

---@param widget Widget
function widgets.add(widget)
  if not windows then
    error("widgets can be drawn only from the function Draw")
  end
  count = count + 1
  if count > WIDGETS_MAX then
    error(("a screen can have at most %d widgets"):format(WIDGETS_MAX))
  end
  if widget.type == "window" then
    if open then
      error("a window cannot be inside another box; use UI.panel")
    end
    windows[#windows + 1] = widget
    return
  end
  if not open and not loose then
    loose = { type = "window", children = {} }
    windows[#windows + 1] = loose
  end
  local children = (open or loose).children
  children[#children + 1] = widget
end

---Adds a box, with whatever `body` draws inside it.
---@param box Widget
---@param body Body
function widgets.add_box(box, body)
  if type(body) ~= "function" then
    error(("UI.%s ends with a function that draws what is in it"):format(box.type))
  end
  widgets.add(box)
  if depth == DEPTH_MAX then
    error(("boxes can be nested at most %d deep"):format(DEPTH_MAX))
  end
  local outer = open
  box.children = {}
  open, depth = box, depth + 1
  body()
  open, depth = outer, depth - 1
end

---Adds a widget that holds a half-made choice.
---@param widget Widget
---@param name string
---@return Field
function widgets.add_field(widget, name)
  widgets.add(widget)
  if type(name) ~= "string" or name == "" then
    error(("UI.%s begins with a name for its field"):format(widget.type))
  elseif fields[name] then
    error(("two fields are called '%s'"):format(name))
  end
  fields[name], widget.field = true, name
  return { field = name }
end

return widgets
