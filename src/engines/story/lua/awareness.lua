-- Speakers notice who comes and what they do, and keep themselves busy.
local common = require "toybox.story.common"

local IDLE_CHANCE = 25

---Those with `reactions`, so that an action need not look through all that is in the room for them.
---@type Entity[]
local witnesses = {}

extend "story" { saved = { "spawned_witnesses" } }

---@param self Entity
---@return boolean
local function is_alert(self)
  return not (self.player or self.asleep or self.dead)
end

---Each remembers how often the two had moved when they last met, which shows a new meeting without
---anybody having to watch an empty room.
---@param self Entity
---@param other Entity
local function notice(self, other)
  local before = self.met[other.id]
  local now = self.moves + (other.moves or 0)
  local together = find(self.following) == other
    or find(other.following) == self
    or self:within(other)
  if before and (before == now or together or not self.notices) then
    return
  end
  self.met[other.id] = now
  if other.player and not before and common.tell(self.greeting, self, other) then
    other:mention(self)
  end
  local text = self.notices and self:notices(other, not before)
  if type(text) == "string" then
    self:emit(text, { other = other, actor = other })
  end
end

---@param self Entity
local function fidget(self)
  local watcher = common.players_with(self)[1]
  if
    not (watcher and watcher:sees(self))
    or self:in_conversation()
    or not chance(self:get "idle_chance" or IDLE_CHANCE)
  then
    return
  end
  local lines = type(self.idle) == "table" and self.idle or { self.idle }
  local fresh = common.filter(lines, function(line)
    return line ~= lines[self.last_idle]
  end)
  local line = pick(#fresh > 0 and fresh or lines)
  for index, other in ipairs(lines) do
    if other == line then
      self.last_idle = index
    end
  end
  common.emit(line, self, watcher)
end

speaker = component "speaker" {
  is = "thing",
  saved = { met = {}, moves = 0, "last_idle" },
  prepare = function(self)
    witnesses[#witnesses + 1] = self.reactions and self or nil
  end,
  start = function(self)
    if self.reactions and self.id:find("#", 1, true) then
      story.spawned_witnesses = common.filter(story.spawned_witnesses or {}, find)
      table.insert(story.spawned_witnesses, self.id)
    end
  end,
  has_met = function(self, other)
    return self.met[find(other).id] ~= nil
  end,
  tick = function(self)
    if not is_alert(self) then
      return
    end
    local watchful = self.notices and self:scope() or common.players_with(self)
    for _, other in ipairs(watchful) do
      if other ~= self and other.animate and self:sees(other) then
        notice(self, other)
      end
    end
    if self.idle and not self:get("hostile", player) then
      fidget(self)
    end
  end,
  check = function(self, problem)
    for names in pairs(self.reactions or {}) do
      for name in names:gmatch "%S+" do
        if name ~= "any" and not verbs[name] then
          problem(self, ("'%s' reacts to '%s', which is not a verb"):format(self.id, name))
        end
      end
    end
  end,
}

on("moved", function(mover)
  if mover.speaker then
    mover.moves = mover.moves + 1
  end
end)

---@param witness Entity
---@param act Act
local function react(witness, act)
  for names, rule in pairs(witness.reactions or {}) do
    if (names == "any" or common.among(names, act.verb)) and witness:sees(act.actor) then
      local text = common.text(rule, witness, act)
      if text then
        witness:emit(text, { actor = act.actor, noun = act.noun, second = act.second })
      end
    end
  end
end

on("action", function(act)
  local declared = verbs[act.verb]
  if
    not act.done
    or act.arriving
    or declared.meta
    or declared.ticks == false
    or not act.actor:place()
  then
    return
  end
  local here = act.actor:place()
  for _, group in ipairs { witnesses, story.spawned_witnesses } do
    for _, id in ipairs(group) do
      local witness = find(id)
      if witness and witness ~= act.actor and witness:place() == here and is_alert(witness) then
        react(witness, act)
      end
    end
  end
end)
