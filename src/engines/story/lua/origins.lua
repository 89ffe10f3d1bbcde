-- Race and class, which set a player's starting stats and items.
local common = require "toybox.story.common"

phrases {
  choose_race = "What manner of creature are you?",
  choose_class = "And what do you do for a living?",
  chosen = "Very well: {title}.",
  origin_items = "You have {list}.",
}

local ORIGINS = { "race", "class" }

---@class Background: OriginDefinition
---@field id string
---@field title string
---@field place Place?

---@type table<Origin, Background[]>
local declared = { race = {}, class = {} }

---@param origin Origin
local function declarer(origin)
  return function(id)
    return function(definition)
      definition.id, definition.place = id, source_place()
      definition.title = definition.title or common.capital((id:gsub("_", " ")))
      table.insert(declared[origin], definition)
    end
  end
end

race = declarer "race"
class = declarer "class"

---@param origin Origin
---@param id string?
---@return Background?
local function background(origin, id)
  return common.only(declared[origin] or {}, function(other)
    return other.id == id
  end)
end

---A declared thing goes to the first who is owed it; a component makes one for each.
---@param owner Entity
---@param ids string[]
---@return Entity[] given
local function equip(owner, ids)
  local given = {}
  for _, id in ipairs(ids) do
    local item = find(id) or spawn(id)
    if not item.moved then
      item:move(owner)
      item.moved = true
      if item.clothing then
        item.worn = true
      end
      given[#given + 1] = item
    end
  end
  return given
end

---@param self Entity
---@param origin Origin
---@param id string
local function adopt(self, origin, id)
  local chosen = background(origin, id)
    or error(("there is no %s called '%s'"):format(origin, id), 2)
  self[origin] = id
  for name, amount in pairs(chosen.stats or {}) do
    self.stats[name] = (self.stats[name] or 0) + amount
  end
  if chosen.hp then
    self.max_hp = math.max(1, (self.max_hp or 0) + chosen.hp)
    self.hp = self.max_hp
  end
  for name, value in pairs(chosen.traits or {}) do
    self[name] = value
  end
  common.tell(chosen.chosen or phrase("chosen", { title = escape(chosen.title) }), self, self)
  local given = equip(self, chosen.items or {})
  if #given > 0 and not chosen.chosen then
    self:tell(phrase("origin_items", { list = list(given) }))
  end
  raise("chose", self, origin, id)
end

---@param self Entity
---@param origin Origin
---@param prompt Markup?
---@param then_the_rest boolean?
local function choose(self, origin, prompt, then_the_rest)
  local choices = {}
  for index, option in ipairs(declared[origin]) do
    choices[index] = option.about and ("%s: %s"):format(option.title, option.about) or option.title
  end
  self:ask("origin", {
    prompt = prompt or phrase("choose_" .. origin),
    choices = choices,
    modal = true,
    data = { origin = origin, then_the_rest = then_the_rest },
  })
end

---@param joined Entity
local function ask_next(joined)
  for _, origin in ipairs(ORIGINS) do
    if not joined[origin] and #declared[origin] > 0 then
      return choose(joined, origin, nil, true)
    end
  end
end

---@param options Background[]
---@param line string
---@return Background?
local function named_in(options, line)
  local typed = table.concat(common.words(line), " ")
  return common.only(options, function(option)
    local title = table.concat(common.words(option.title), " ")
    return common.among(typed, option.id) or common.among(typed, title)
  end)
end

interrupt "origin" {
  answer = function(chooser, reply)
    local options = declared[reply.data.origin]
    local chosen = named_in(options, reply.line) or options[reply.choice]
    if not chosen then
      return false
    end
    chooser:adopt(reply.data.origin, chosen.id)
    if reply.data.then_the_rest then
      ask_next(chooser)
    end
    return true
  end,
}

extend_component "player" { saved = { "race", "class" }, adopt = adopt, choose = choose }

on("welcome", function(joined)
  if story.ask_origins ~= false and joined.ask_origins ~= false then
    ask_next(joined)
  end
end)

on("status", function(viewer, add)
  for _, origin in ipairs(ORIGINS) do
    local chosen = background(origin, viewer[origin])
    if chosen then
      add(common.capital(origin), chosen.title)
    end
  end
end)
