-- What a creature does with its tick: fights, follows, pursues a goal, keeps to a schedule or roams.
local common = require "toybox.story.common"
local going = require "toybox.story.going"

phrases {
  walker_opens = "{Self} open{s} {door}.",
}

local WANDER_CHANCE = 30

---This is no action, so that rules written with players in mind do not catch passers-by.
---@param walker Entity
---@param exit Exit
local function pass(walker, exit)
  local gate = exit.door
  if gate and gate.open == false then
    gate.open, gate.locked = true, false
    walker:emit(phrase "walker_opens", { door = gate })
  end
  going.move(walker, exit.to --[[@as Entity]], exit.direction)
end

---Takes a step towards a room or thing. True if it was there already.
---@param walker Entity
---@param target Ref?
---@return boolean
local function approach(walker, target)
  local goal = find(target)
  local place = goal and goal:place()
  if place == walker:place() then
    return true
  end
  local route = place and going.route(walker, place)
  if route and route[1] and going.can_pass(walker, route[1]) then
    pass(walker, route[1])
  end
  return false
end

---@param self Entity
---@return boolean busy
local function keep_up(self)
  if self.errand and approach(self, self.errand) then
    self.errand = nil
  elseif self.following and not self.errand then
    approach(self, self.following)
  end
  return (self.errand or self.following) and true or false
end

---@param self Entity
---@return boolean busy
local function pursue_goal(self)
  for index, goal in ipairs(self.goals or {}) do
    local key = tostring(index)
    if not self.goals_met[key] and common.holds(goal.when, self, player) then
      local target = goal.go
      if type(target) == "function" then
        target = target(self)
      end
      if not goal.go or approach(self, target) then
        self.goals_met[key] = goal.once
        common.emit(goal.run, self, player)
      end
      return true
    end
  end
  return false
end

---The entry whose time has come most recently. Before the first, a repeating one is still on its last.
---@param schedule Schedule
---@return integer?
local function entry_due(schedule)
  local time = schedule.period and story.clock % schedule.period or story.clock
  local due = schedule.period and story.clock >= schedule.period and #schedule or nil
  for index, entry in ipairs(schedule) do
    if entry.at <= time then
      due = index
    end
  end
  return due
end

---@param self Entity
---@return boolean busy
local function keep_schedule(self)
  local due = self.schedule and entry_due(self.schedule)
  if not due then
    return false
  end
  local entry = self.schedule[due]
  if self.appointment ~= due then
    self.appointment = due
    common.emit(entry.text, self, player)
  end
  if entry.go then
    approach(self, entry.go)
  end
  return entry.go ~= nil
end

---@param self Entity
local function wander(self)
  if not self.wanders or not chance(self.wander_chance or WANDER_CHANCE) then
    return
  end
  local ways = common.filter(self:place():exits(self), function(exit)
    local allowed = going.can_pass(self, exit)
    for _, place in ipairs(allowed and common.refs(self.wanders) or {}) do
      if place == true or exit.to == find(place) or exit.to:within(place) then
        return true
      end
    end
  end)
  if #ways > 0 then
    pass(self, pick(ways))
  end
end

---@param self Entity
local function wake_if_busy(self)
  if not self.active and (self.goals or self.schedule or self.wanders or self.following) then
    self.active = true
  end
end

extend_component "creature" {
  saved = { goals_met = {}, "appointment", "errand", "wanders" },
  prepare = wake_if_busy,
  start = wake_if_busy,
  tick = function(self)
    if self.player or self.asleep or self.dead or not self:place() or common.carrier(self) then
      return
    end
    if
      not (
        self:fight()
        or self:in_conversation()
        or keep_up(self)
        or pursue_goal(self)
        or keep_schedule(self)
      )
    then
      wander(self)
    end
  end,
  check = function(self, problem)
    common.check_ids(self, problem, "wanders", self.wanders)
    common.check_ids(self, problem, "following", self.following)
    for _, attribute in ipairs { "goals", "schedule" } do
      for _, entry in ipairs(self[attribute] or {}) do
        common.check_ids(self, problem, attribute, entry.go)
      end
    end
  end,
}
