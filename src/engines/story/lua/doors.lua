-- Whatever opens and locks: doors, and containers with lids.
local common = require "toybox.story.common"
local rooms = require "toybox.story.rooms"

phrases {
  open = "{Actor} open{s} {noun}.",
  open_revealing = "{Actor} open{s} {noun}, revealing {list}.",
  open_already = "{Noun} {is} open already.",
  open_cannot = "{Noun} {does}n't open.",
  open_animate = "{Noun} might open up if you talked to {them noun}.",
  open_locked = "{Noun} {is} locked.",
  close = "{Actor} shut{s} {noun}.",
  close_already = "{Noun} {is} shut already.",
  close_cannot = "{Noun} {does}n't shut.",
  door_opens = "{Self} open{s} from the other side.",
  door_shuts = "{Self} {is} pulled shut from the other side.",
  lock = "{Actor} lock{s} {noun} with {second}.",
  lock_already = "{Noun} {is} locked already.",
  unlock = "{Actor} unlock{s} {noun} with {second}.",
  unlock_already = "{Noun} {is}n't locked.",
  no_lock = "{Noun} {has} no keyhole.",
  wrong_key = "{Second} {does}n't fit.",
}

---A thing that starts shut has a lid, and one with a key starts locked unless it says otherwise.
---@param self Entity
local function settle(self)
  if self.locked == nil and self.key then
    self.locked = true
  end
  if self.locked and self.open then
    self.open = false
  end
  if self.openable == nil and (self.open == false or self.key) then
    self.openable = true
  end
end

component "closure" {
  saved = { "open", "locked", "openable", "known_key" },
  prepare = settle,
  start = settle,
  check = function(self, problem)
    common.check_ids(self, problem, "key", self.key)
  end,
}

door = component "door" { is = "thing closure", open = false, openable = true, fixed = true }

---@param item Entity
---@param lock Entity
---@return boolean
local function fits(item, lock)
  for _, id in ipairs(common.refs(lock.key)) do
    if find(id) == item then
      return true
    end
  end
  return false
end

extend_component "closure" {
  ---The key to it that somebody has to hand.
  key_held_by = function(self, actor)
    for _, id in ipairs(common.refs(self.key)) do
      if actor:has(id) and actor:reaches(id) then
        return find(id)
      end
    end
  end,
}

---The key that has worked before, if the actor has it: guessing for them would give puzzles away.
---@param actor Entity
---@param lock Entity
---@return Entity?
local function known_key(actor, lock)
  return lock.closure and (lock.known_key or not actor.player) and lock:key_held_by(actor) or nil
end

---@param act Act
---@param name string
local function tell_far_side(act, name)
  for _, side in ipairs(common.refs(act.noun.between)) do
    if not act.actor:within(side) then
      find(side):emit(phrase(name), { self = act.noun })
    end
  end
end

---@param act Act
---@return Markup|boolean|nil
local function check_open(act)
  local item = act.noun
  if not item.openable then
    return phrase(
      item.animate and "open_animate"
        or item.container and item.open and "open_already"
        or "open_cannot"
    )
  end
  if item.open then
    return phrase "open_already"
  end
  if not item.locked then
    return
  end
  local key = act.second or known_key(act.actor, item)
  if not key then
    return phrase "open_locked"
  end
  implicitly { verb = "unlock", actor = act.actor, noun = item, second = key }
  return item.locked == true
end

verb "open" {
  "open/uncover/unwrap [noun many openable]",
  "open up [noun openable]",
  "open [noun openable] with [second held]",
  touch = "noun",
  doing = "opening {noun}",
  help = "OPEN and CLOSE work on doors and boxes. A door that is not locked opens as you "
    .. "walk through.",
  prefer = function(_, item, slot)
    return slot == "noun" and item.open == false
  end,
  check = check_open,
  run = function(act)
    act.noun.open = true
    tell_far_side(act, "door_opens")
  end,
  report = function(act)
    local item = act.noun
    local surprise = item.container and not item.transparent and not act.actor:within(item)
    local revealed = surprise and rooms.visible_contents(item, act.actor) or {}
    return #revealed > 0 and phrase("open_revealing", { list = list(revealed) }) or phrase "open"
  end,
}

verb "close" {
  "close/shut/cover/slam [noun many openable]",
  "close/shut up [noun openable]",
  touch = "noun",
  doing = "shutting {noun}",
  prefer = function(_, item)
    return item.openable and item.open
  end,
  check = function(act)
    return not act.noun.openable and phrase "close_cannot"
      or not act.noun.open and phrase "close_already"
  end,
  run = function(act)
    act.noun.open = false
    tell_far_side(act, "door_shuts")
  end,
  report = common.phrased "close",
}

---@param act Attempt
---@param slot string
---@return Entity?
local function infer_key(act, slot)
  return slot == "second" and act.noun and known_key(act.actor --[[@as Entity]], act.noun) or nil
end

---@param locking boolean
---@return fun(act: Act): Markup|boolean|nil
local function check_lock(locking)
  return function(act)
    local item, key = act.noun, act.second
    if not item.key then
      return phrase "no_lock"
    end
    if (item.locked or false) == locking then
      return phrase(locking and "lock_already" or "unlock_already")
    end
    return not common.take_first(act.actor, key)
      or not fits(key, item) and phrase "wrong_key"
      or locking
        and item.open
        and not implicitly { verb = "close", actor = act.actor, noun = item }
  end
end

---@param locking boolean
---@return fun(act: Act)
local function turn_key(locking)
  return function(act)
    act.noun.locked, act.noun.known_key = locking, true
  end
end

verb "lock" {
  "lock [noun key] with/using [second held]",
  touch = "noun",
  infer = infer_key,
  check = check_lock(true),
  run = turn_key(true),
  report = common.phrased "lock",
}

verb "unlock" {
  "unlock [noun locked] with/using [second held]",
  touch = "noun",
  doing = "unlocking {noun}",
  help = "UNLOCK DOOR WITH IRON KEY tries a key. Once one has worked, you needn't name it again.",
  infer = infer_key,
  check = check_lock(false),
  run = turn_key(false),
  report = common.phrased "unlock",
}
