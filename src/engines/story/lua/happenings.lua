-- What goes on around the players: random events, and characters talking among themselves.
local common = require "toybox.story.common"

---@type Entity[]
local happenings = {}
---@type Entity[]
local banters = {}

---@param self Entity
---@param witness Entity
---@param line Text?
local function play_line(self, witness, line)
  local text = common.text(line, self, witness)
  if text then
    witness:emit(text, { actor = witness, player = witness })
  end
end

happening = common.with_lines(component "happening" {
  is = "entity",
  chance = 10,
  cooldown = 5,
  saved = { times = 0, "last_at", "last_line" },
  prepare = function(self)
    happenings[#happenings + 1] = self
  end,
  check = function(self, problem)
    common.check_ids(self, problem, "where", self.where)
  end,
})

---@param self Entity
---@param witness Entity
---@return boolean
local function could_happen(self, witness)
  if
    self.once and self.times > 0 or self.last_at and story.clock <= self.last_at + self.cooldown
  then
    return false
  end
  return common.is_in(witness, self.where) and common.holds(self.when, self, witness)
end

---@param self Entity
---@param witness Entity
local function happen(self, witness)
  self.times, self.last_at = self.times + 1, story.clock
  local count = #self.lines
  if count > 0 then
    -- Any line but the last one heard.
    local skip = math.random(self.last_line and math.max(1, count - 1) or count)
    self.last_line = ((self.last_line or 0) + skip - 1) % count + 1
    play_line(self, witness, self.lines[self.last_line])
  end
  play_line(self, witness, self.run)
end

banter = common.with_lines(component "banter" {
  is = "entity",
  cast = {},
  saved = { spoken = 0 },
  prepare = function(self)
    banters[#banters + 1] = self
  end,
  check = function(self, problem)
    common.check_ids(self, problem, "cast", self.cast)
  end,
})

---@param self Entity
---@param witness Entity
---@return boolean
local function can_banter(self, witness)
  if #self.lines == 0 or self.spoken >= #self.lines and not self.loop then
    return false
  end
  for _, id in ipairs(common.refs(self.cast)) do
    local member = the[id]
    if
      member:place() ~= witness:place()
      or member.asleep
      or member.speaker and member:in_conversation()
    then
      return false
    end
  end
  return common.holds(self.when, self, witness)
end

-- At most one of each a tick, and none during a conversation, so that they never crowd the story.
extend "story" {
  tick = function()
    if not (player and player:place()) or player:asked "dialogue" then
      return
    end
    for _, talk in ipairs(banters) do
      if can_banter(talk, player) then
        talk.spoken = talk.spoken + 1
        play_line(talk, player, talk.lines[(talk.spoken - 1) % #talk.lines + 1])
        break
      end
    end
    for _, event in ipairs(happenings) do
      if could_happen(event, player) and chance(event:get("chance", player)) then
        return happen(event, player)
      end
    end
  end,
}
