-- What is wrong with a save that has been read, if the story could not go on from it.
local declaring = require "toybox.story.core.declaring"
local interrupts = require "toybox.story.core.interrupts"
local layers = require "toybox.story.core.layers"
local native = require "toybox.story.core.native"

local function is_count(value)
  return math.type(value) == "integer" and value >= 0
end

local function is_list_of(value, is_sound)
  for key, item in pairs(type(value) == "table" and value or { false }) do
    if math.type(key) ~= "integer" or type(item) ~= "table" or not is_sound(item) then
      return false
    end
  end
  return true
end

local function of_type(name)
  return function(value)
    return type(value) == name
  end
end

local function is_question(question)
  local choices = question.choices or {}
  for _, choice in pairs(type(choices) == "table" and choices or { false }) do
    if type(choice) ~= "string" then
      return false
    end
  end
  return interrupts.exists(question.handler) and type(question.prompt or "") == "string"
end

---What the core itself relies on.
local SOUND = {
  story = {
    clock = is_count,
    turns = is_count,
    entities_made = is_count,
    score = of_type("number"),
    time_rate = of_type("number"),
    time_owed = function(owed)
      return type(owed) == "number" and owed >= 0 and owed < 1
    end,
    outcome = function(outcome)
      return outcome == "won" or outcome == "lost"
    end,
    timers = function(timers)
      return is_list_of(timers, function(timer)
        return type(timer.due) == "number" and type(timer.owner or story) == "userdata"
      end)
    end,
  },
  name = of_type("string"),
  mapped = function(mapped)
    for _, drawn in pairs(type(mapped) == "table" and mapped or { false }) do
      if type(drawn) ~= "table" or type(drawn.exits) ~= "table" then
        return false
      end
    end
    return true
  end,
  interrupts = function(stack)
    return is_list_of(stack, is_question)
  end,
}

---Standard attributes that hold numbers, but have none to start with.
local NUMBERS = { fuel = true, speed = true, hp = true, max_hp = true, price = true }

---The type that the standard modules rely on. A story's own attributes may hold anything.
---@return string?
local function standard_type(entity, name)
  local wanted
  for _, some in ipairs { layers.of(entity) } do
    for _, layer in ipairs(some) do
      if layer.keeping and layer.keeping[name] then
        wanted = not layer.place and (NUMBERS[name] and "number" or type(layer.values[name]))
      end
    end
  end
  return (wanted == "number" or wanted == "table") and wanted or nil
end

local function is_mistyped(entity, name)
  local wanted = standard_type(entity, name)
  return wanted and entity[name] and type(entity[name]) ~= wanted
end

local function find_damage_in(entity)
  local declared = native.declared(entity)
  if
    not declaring.kind(declared.kind or "") or entity.id:find("^player%d*$") and not entity.player
  then
    return ("'%s' is of a kind that this story does not have"):format(entity)
  end
  for name in pairs(native.stored_names(entity)) do
    local is_sound = entity == story and SOUND.story[name] or name ~= "story" and SOUND[name]
    if name:sub(1, 1) ~= "~" and declared["~keeping"][name] ~= "saved" then
      return ("this story does not save %s.%s"):format(entity, name)
    elseif is_sound and not is_sound(entity[name]) or is_mistyped(entity, name) then
      return ("%s.%s makes no sense"):format(entity, name)
    end
  end
end

---@return string?
return function()
  for _, entity in ipairs(native.every()) do
    local damage = find_damage_in(entity)
    if damage then
      return damage
    end
  end
end
