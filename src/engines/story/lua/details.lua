-- Scenery, and `details`: the short way to let everything that the prose names be examined.
local common = require "toybox.story.common"

local HASH_PRIME = 140737488355213
local WIDEST_SALIENCE = -4

scenery = component "scenery" { is = "thing", fixed = true }

---An id that stays the same when the story gains other details, so that old saves still fit.
---@param owner Entity
---@param key string
---@return string
local function detail_id(owner, key)
  local hash = 0
  for _, byte in ipairs { (owner.id .. "/" .. key):byte(1, -1) } do
    hash = (hash * 257 + byte) % HASH_PRIME
  end
  return ("detail_%012x"):format(hash)
end

---Where two answer to a word, a room's comes before its region's, and that before a wider one's.
---@param area Entity
---@return integer
local function salience_in(area)
  return area.location and math.min(-1, salience_in(area.location) + 1) or WIDEST_SALIENCE
end

---@param detail Definition
---@param owner Entity
local function place(detail, owner)
  if owner.region then
    detail.found_in, detail.salience = { owner.id }, detail.salience or salience_in(owner)
  elseif owner.room then
    detail.location = owner.id
  elseif owner.between or owner.found_in then
    detail.found_in = owner.between or owner.found_in
  elseif owner.container and owner.fixed and owner.location then
    -- Inside, a shut lid would hide it.
    detail.location = owner.location.id
  else
    detail.location, detail.part = owner.id, true
  end
end

---@param name string
---@return boolean
local function looks_plural(name)
  return (name:match "^(.-) of " or name):find "[^sui']s$" ~= nil
end

---@param owner Entity
---@param key string
---@param given Text|Definition
local function declare_detail(owner, key, given)
  local name, words = key:match "^([^/]*)/?(.*)$"
  local detail = { name = name, words = words:gsub("/", " "), plural = looks_plural(name) }
  if type(given) == "table" then
    for attribute, value in pairs(given) do
      if type(attribute) == "string" then
        detail[attribute] = value
      end
    end
    detail.description = detail.description or given[2] and { table.unpack(given) } or given[1]
  else
    detail.description = given
  end
  place(detail, owner)
  scenery(detail_id(owner, key))(detail)
end

---@param owner Entity
local function declare_details(owner)
  if not owner.details then
    return
  end
  local merged = {}
  for _, details in ipairs(owner:gather "details") do
    for key, given in pairs(details) do
      if type(key) ~= "string" then
        error(("each of the details of '%s' needs a name: sky = \"Grey.\""):format(owner.id), 0)
      end
      merged[key] = given
    end
  end
  for key, given in pairs(merged) do
    declare_detail(owner, key, given)
  end
end

extend_component "entity" { prepare = declare_details }

---The things that each word names.
---@return table<string, Entity[]>
local function index_words()
  local named = {}
  for _, item in ipairs(every "thing") do
    for _, word in ipairs(common.words_for(item)) do
      named[word] = named[word] or {}
      table.insert(named[word], item)
    end
  end
  return named
end

---@param items Entity[]
---@param here Entity
---@return boolean
local function any_could_be_in(items, here)
  for _, item in ipairs(items) do
    if item:within(here) or not item.scenery or not (item.location or item.found_in) then
      return true
    end
  end
  return false
end

---@param here Entity
---@param named table<string, Entity[]>
---@param problem Problem
local function check_links(here, named, problem)
  local text = here.description
  if type(text) ~= "string" then
    return
  end
  for label, after in text:gsub("\\.", ""):gmatch "%[([^%]]+)%](%(?)" do
    local words = common.words(label)
    if after == "" and not any_could_be_in(named[words[#words]] or {}, here) then
      problem(
        here,
        ("'%s' links to [%s], but nothing there is called that"):format(here.id, label),
        true
      )
    end
  end
end

on("check", function(problem)
  local named = index_words()
  for _, here in ipairs(every "room") do
    check_links(here, named, problem)
  end
end)
