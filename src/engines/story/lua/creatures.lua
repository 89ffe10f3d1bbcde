-- Living things: their stats and hit points, sleep, and taking orders.
local common = require "toybox.story.common"

phrases {
  dies = "{Self} fall{s}, and {is} no more.",
  dies_leaving = "{Self} fall{s}, leaving {list} behind.",
  player_dies = "Everything goes dark, and this time it stays that way.",
  player_falls = "{Self} {is} knocked flat, and come{s} round aching all over.",
  wounded = "{Self} look{s} hurt.",
  badly_wounded = "{Self} look{s} badly hurt.",
  asleep = "{Self} {is} fast asleep.",
  wake = "{Actor} wake{s} {noun}.",
  wake_already = "{Noun} {is} as awake as {they noun} ever will be.",
  wake_self = "You pinch yourself. No, this is really happening.",
  no_order = "{Self} {has} other ideas.",

  status = "You are in one piece, and ready for anything.",
}

---@param self Entity
---@param name string
---@return integer
local function stat(self, name)
  local total = self.stats[name] or 0
  for _, item in ipairs(self:contents "bonus") do
    if item.worn or not item.clothing then
      total = total + (item.bonus[name] or 0)
    end
  end
  return total
end

---@param self Entity
local function die(self)
  local things = common.filter(self:contents(), function(item)
    return not item.part
  end)
  for _, item in ipairs(things) do
    item:move(self.location)
  end
  self:emit(#things > 0 and phrase("dies_leaving", { list = list(things) }) or phrase "dies")
  self.dead, self.hostile, self.active = true, false, false
  self:move(nil)
end

---@param self Entity
local function fall(self)
  local helper = common.filter(players(), function(other)
    return other ~= self and (other.hp or 1) > 0
  end)[1]
  if helper or story.outcome then
    self.hp = 1
    self:emit(phrase "player_falls")
  else
    finish("lost", phrase "player_dies")
  end
end

---@param self Entity
---@param amount integer
---@param by Entity?
local function hurt(self, amount, by)
  if not self.hp or self.dead then
    return
  end
  self.hp = math.max(0, self.hp - amount)
  if self.hp > 0 then
    return
  end
  local instead = self.defeated and self:defeated(by)
  if instead then
    self.hostile = false
    common.emit(instead, self, by)
  elseif self.player then
    fall(self)
  else
    die(self)
  end
  raise("defeated", self, by)
end

---@param self Entity
---@param act Act
---@return Markup|true
local function obeys(self, act)
  local orders = self:get("orders", act)
  if not self.asleep and (orders == true or orders and common.among(orders, act.verb)) then
    return true
  end
  local refusal = self.asleep and phrase "asleep"
    or common.text(self.no_order, self, act.ordered_by)
  return refusal or phrase "no_order"
end

---@param self Entity
local function fill_hit_points(self)
  if self.hp and not self.max_hp then
    self.max_hp = self.hp
  elseif self.max_hp and not self.hp then
    self.hp = self.max_hp
  end
end

creature = component "creature" {
  is = "speaker",
  animate = true,
  saved = { stats = {}, "hp", "max_hp", "hostile", "asleep", "dead", "following" },
  prepare = fill_hit_points,
  start = fill_hit_points,
  stat = stat,
  hurt = hurt,
  obeys = obeys,
  heal = function(self, amount)
    if self.hp then
      self.hp = math.min(self.max_hp or self.hp + amount, self.hp + amount)
    end
  end,
  test = function(self, name, difficulty)
    return roll "1d20" + self:stat(name) >= difficulty
  end,
  state_text = function(self)
    if self.asleep then
      return phrase "asleep"
    end
    if self.hp and self.max_hp and self.hp < self.max_hp then
      return phrase(self.hp * 3 <= self.max_hp and "badly_wounded" or "wounded")
    end
  end,
  check = function(self, problem)
    for name in (type(self.orders) == "string" and self.orders or ""):gmatch "%S+" do
      if not verbs[name] then
        problem(self, ("'%s' takes the order '%s', which is not a verb"):format(self.id, name))
      end
    end
  end,
}

person = component "person" { is = "creature", pronoun = "they" }

---Verbs whose usual refusals would read oddly with the reader as their object.
local NOT_ON_ONESELF = [[
  open close lock unlock wear switch_on switch_off fill empty drink buy sell throw give put_in put_on
  set untie ring roll fold plug repair ride look_through dig exit reach spray use topics count listen
]]

extend_component "player" {
  is = "creature",
  instead = {
    [NOT_ON_ONESELF] = function(self, act)
      return self == act.actor and phrase "yourself"
    end,
  },
}

on("join", function(joined)
  if story.player_hp and not joined.hp then
    joined.hp, joined.max_hp = story.player_hp, story.player_hp
  end
  for name, value in pairs(story.player_stats or {}) do
    joined.stats[name] = joined.stats[name] or value
  end
end)

on("status", function(viewer, add)
  if viewer.hp then
    add("Health", ("%d of %d"):format(viewer.hp, viewer.max_hp or viewer.hp))
  end
  for name in pairs(viewer.stats) do
    add(common.capital(name), tostring(viewer:stat(name)))
  end
end)

verb "status" {
  "status/stats/health/diagnose/character",
  ticks = false,
  help = "STATUS shows how you are doing.",
  run = function(act)
    local lines = {}
    raise("status", act.actor, function(label, value)
      lines[#lines + 1] = ("**%s:** %s"):format(escape(label), escape(tostring(value)))
    end)
    return lines[1] and table.concat(lines, "{br}") or phrase "status"
  end,
}

verb "wake" {
  "wake/awaken/awake",
  "wake up",
  "wake/awaken/awake/rouse [noun asleep]",
  "wake up [noun asleep]",
  touch = "noun",
  check = function(act)
    if not act.noun or act.noun == act.actor then
      return phrase "wake_self"
    end
    return not act.noun.asleep and phrase "wake_already"
  end,
  run = function(act)
    act.noun.asleep = false
  end,
  report = common.phrased "wake",
}
