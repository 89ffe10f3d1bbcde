-- Who is told what.
local native = require "toybox.story.core.native"
local visit = require "toybox.story.core.visit"

local telling = {}

escape = native.escape

local function labelled(reader, text)
  local label = visit.label
  if not label or label.at or reader ~= player then
    return text
  end
  label.at = native.told()
  return label.text .. text
end

---@param reader Entity
---@param text Markup
---@param values Values?
---@param style string?
function telling.tell(reader, text, values, style)
  local frame = visit.frame
  visit.said = visit.said + 1
  if not reader.player or reader == frame.hushed or text == "" then
    return
  end
  if visit.opening then
    table.insert(visit.opening, { text = text, values = values, names = frame.names })
  else
    native.tell(reader, labelled(reader, text), style, values, frame.act, frame.names, visit.names)
  end
end

---Takes back what the reader was told from one count of messages up to another.
---@param reader Entity
---@param from integer
---@param to integer
function telling.retract(reader, from, to)
  native.retract(reader, from, to)
  local label = visit.label
  if label and label.at and label.at >= from and label.at < to then
    label.at = nil
  end
end

---Tells each player for whom `hears` is true.
local function tell_those(hears, text, values)
  visit.said = visit.said + 1
  for _, reader in ipairs(visit.opening and { the.player } or players()) do
    if hears(reader) then
      telling.tell(reader, text, values)
    end
  end
end

local function is_with(reader, source)
  local room = native.place(reader)
  return reader == source or reader:within(source) or room ~= nil and source:within(room)
end

function announce(text, values)
  tell_those(function()
    return true
  end, text, values)
end

---Who hears what is said to the actor; nobody, when it acts on its own account.
---@param act Act
---@return Entity
function telling.listener(act)
  return act.ordered_by or act.actor
end

function say(text, values)
  local act, ticking = visit.frame.act, visit.frame.ticking
  if act then
    telling.tell(telling.listener(act), text, values)
  elseif ticking == story then
    announce(text, values)
  elseif ticking and not ticking.player then
    ticking:emit(text, values)
  else
    telling.tell(ticking or player, text, values)
  end
end

function report(text, values)
  local act = visit.frame.act
  local actor = act and act.actor or visit.frame.ticking or player
  tell_those(function(reader)
    return is_with(reader, actor) and (not actor.animate or reader:sees(actor))
  end, text, values)
end

function plain(text, values, viewer)
  local frame = visit.frame
  return native.plain(viewer or player, text, nil, values, frame.act, frame.names, visit.names)
end

local function group_alike(things)
  local groups, by_name = {}, {}
  for _, thing in ipairs(things) do
    local name = thing:get("plural_name") and thing:get("name")
    if name and by_name[name] then
      by_name[name].count = by_name[name].count + 1
    else
      groups[#groups + 1] = { first = thing, count = 1 }
      by_name[name or ""] = groups[#groups]
    end
  end
  return groups
end

---@type fun(things: Entity[]): {first: Entity, count: integer}[]
telling.group_alike = group_alike

function list(things, article, conjunction)
  local names = {}
  for i, group in ipairs(group_alike(things)) do
    local several = (article == "the" and "the " or "") .. "{" .. group.count
    names[i] = (group.count > 1 and several or "{" .. (article or "a"))
      .. " @"
      .. group.first.id
      .. "}"
  end
  local last = table.remove(names) or "nothing"
  if #names == 0 then
    return last
  end
  return ("%s %s %s"):format(table.concat(names, ", "), conjunction or "and", last)
end

local function as_self(source, work, ...)
  local outer = visit.frame
  visit.within({ act = outer.act, hushed = outer.hushed, names = { self = source } }, work, ...)
end

extend_component "entity" {
  tell = function(self, text, values)
    telling.tell(self, text, values)
  end,
  emit = function(self, text, values, except)
    as_self(self, tell_those, function(reader)
      return reader ~= except and is_with(reader, self)
    end, text, values)
  end,
}

return telling
