-- Each player's items, as docs/story-view.md gives them, from only what that player can know.
local exits = require "toybox.story.core.exits"
local native = require "toybox.story.core.native"
local telling = require "toybox.story.core.telling"
local turns = require "toybox.story.core.turns"
local visit = require "toybox.story.core.visit"

local panels = {}

local function open_exits(character, room)
  local found = {}
  for _, way in ipairs(room and room:exits(character) or {}) do
    found[#found + 1] = way.to and { direction = way.direction, command = "go " .. way.direction }
  end
  return found
end

local function status(character)
  local room, fields = native.place(character), {}
  if character.arrived then
    raise("status", character, function(label, value)
      fields[#fields + 1] = { label = tostring(label), value = tostring(value) }
    end)
  end
  return {
    name = character:get("name"),
    role = character.arrived and character.title or nil,
    place = room and exits.title(character, room) or "",
    room = room and exits.map_key(room),
    dark = not character:in_light(),
    score = story.score,
    max_score = story:get("max_score"),
    turns = story.turns,
    outcome = story.outcome,
    open = story.is_open or nil,
    fields = fields,
    exits = open_exits(character, room),
  }
end

-- Deeper than this, a view would be nested past what a client accepts.
local NESTING_SHOWN = 6

local function carried(holder, is_seen, depth)
  local seen, rows = {}, {}
  for _, inside in ipairs(depth < NESTING_SHOWN and native.contents(holder) or {}) do
    seen[#seen + 1] = is_seen[inside] and not inside.part and inside or nil
  end
  for i, group in ipairs(telling.group_alike(seen)) do
    local object = group.first
    local name, inner = object:get("name"), carried(object, is_seen, depth + 1)
    rows[i] = {
      name = group.count > 1 and plain(("{%d @%s}"):format(group.count, object.id)) or name,
      command = "look at " .. name,
      note = object:get("note") or nil,
      things = inner[1] and inner,
    }
  end
  return rows
end

local function journal(character)
  local entries = {}
  raise("journal", character, function(entry)
    entries[#entries + 1] = entry
  end)
  return { entries = entries }
end

local function choices(character)
  local question, offered = character:asked(), {}
  for i, text in ipairs(question and question.choices or {}) do
    offered[i] = { text = text, command = tostring(i) }
  end
  return question and { prompt = question.prompt, choices = offered }
end

-- Only names: an author's other words for a thing may give away what it really is.
local function words(scope)
  local found, is_found = {}, {}
  for _, seen in ipairs(scope) do
    for word in seen:get("name"):lower():gmatch("[%w\128-\255'-]+") do
      found[#found + 1] = not is_found[word] and word or nil
      is_found[word] = true
    end
  end
  return { words = found }
end

local function describe_player(character, other)
  local is_here = native.place(other) == native.place(character)
  local state = turns.state(other)
  return {
    seat = visit.seat_of(other).number,
    name = other:get("name"),
    role = other.title,
    here = is_here,
    state = (is_here or state == "away") and state or "ready",
  }
end

local function company(character)
  local everybody, names = players(), {}
  if #everybody < 2 or not character.arrived then
    return nil
  end
  for i, other in ipairs(everybody) do
    everybody[i] = describe_player(character, other)
  end
  for i, blocker in ipairs(turns.blockers(character)) do
    names[i] = blocker:get("name")
  end
  local held = (character.held_commands or {})[1]
  return {
    mode = turns.mode(character),
    players = everybody,
    held = type(held) == "table" and held.verb:gsub("_", " ") or held,
    waiting_for = names,
    wake_at = turns.due_time(character),
  }
end

local function draw(character)
  visit.set_player(character)
  local scope, is_seen = character:scope(), {}
  for _, seen in ipairs(scope) do
    is_seen[seen] = true
  end
  return {
    player = character,
    status = status(character),
    inventory = { things = carried(character, is_seen, 0) },
    journal = journal(character),
    choices = choices(character),
    words = words(scope),
    company = company(character),
  }
end

---@return table[]
function panels.draw_all()
  local all = {}
  for _, seat in ipairs(visit.taken_seats()) do
    local character = find(seat.plays)
    all[#all + 1] = character and draw(character)
  end
  return all
end

return panels
