-- Turn-based fighting. A player strikes by a command, and a hostile creature on its tick.
local common = require "toybox.story.common"

phrases {
  attack = "{Noun} {has} done nothing to deserve it.",
  attack_animate = "Whatever {noun} may have done, a fight won't settle it.",
  attack_self = "You have enemies for that.",
  attack_alone = "There is nobody here who needs fighting.",
  attack_not_weapon = "{Second} would make a poor weapon.",
  strike_hit = "{Attacker} hit{s} {target} for {damage}.",
  strike_hit_with = "{Attacker} hit{s} {target} with {weapon} for {damage}.",
  strike_miss = {
    "{Attacker} swing{s} at {target}, and the blow goes wide.",
    "{Attacker} lunge{s}, but {target} {is} too quick.",
  },
  strike_glance = "{Attacker} land{s} a blow on {target}, but it glances off.",
  flee = "There is nowhere to run.",
}

local DEFENCE = 10
local BARE_BLOW = "1d3"
local BLOWS = "attack/hit/kill/fight/punch/stab/strike/slay/slap/assail/"
  .. "break/smash/destroy/bash/tear/rip"

weapon = component "weapon" { is = "thing", damage = "1d6" }

---Only for ranking weapons, which must not use up dice.
---@param damage string|integer
---@return number
local function typical(damage)
  local count, sides, bonus = tostring(damage):gsub("%s", ""):match "^(%d*)d(%d+)([+-]?%d*)"
  if not sides then
    return tonumber(damage) or 0
  end
  return (tonumber(count) or 1) * (tonumber(sides) + 1) / 2 + (tonumber(bonus) or 0)
end

---@param fighter Entity
---@return Entity?
local function best_weapon(fighter)
  local best
  for _, item in ipairs(fighter:contents "weapon") do
    if
      typical(item:get "damage")
      > typical(best and best:get "damage" or fighter:get "damage" or BARE_BLOW)
    then
      best = item
    end
  end
  return best
end

---@param target Entity
---@return integer
local function armour_of(target)
  local total = target:get "armour" or 0
  for _, item in ipairs(target:contents "worn") do
    total = total + (item:get "armour" or 0)
  end
  return total
end

---@param attacker Entity
---@param target Entity
---@param arm Entity?
local function strike(attacker, target, arm)
  arm = arm or best_weapon(attacker)
  local values = { attacker = attacker, target = target, weapon = arm }
  if not target.asleep and not attacker:test("might", DEFENCE + target:stat "agility") then
    return attacker:emit(phrase "strike_miss", values)
  end
  local blow = roll(tostring((arm or attacker):get "damage" or BARE_BLOW))
  values.damage = blow - armour_of(target)
  if values.damage <= 0 then
    return attacker:emit(phrase "strike_glance", values)
  end
  attacker:emit(phrase(arm and "strike_hit_with" or "strike_hit"), values)
  target:hurt(values.damage, attacker)
end

extend_component "creature" {
  saved = { "foe" },
  strike = strike,

  ---Attacks a player, if it has a mind to. True if it did.
  fight = function(self)
    local foes = common.filter(self.hostile and common.players_with(self) or {}, function(other)
      return other.hp and other.hp > 0 and self:get("hostile", other) and self:reaches(other)
    end)
    if #foes == 0 then
      return false
    end
    local grudge = common.only(foes, function(other)
      return other == self.foe
    end)
    self:strike(grudge or pick(foes))
    return true
  end,
}

---@param act Act
---@return Markup|boolean|nil
local function check_attack(act)
  local target = act.noun
  if not target then
    local enemy = common.filter(act.actor:scope(), function(other)
      return other.hp and other:get("hostile", act.actor)
    end)[1]
    if enemy then
      return common.redirect(act, { verb = "attack", noun = enemy })
    end
  end
  if not (target and target.creature and target.hp) or target.player or target.hp <= 0 then
    common.stock_reply(act)
    return true
  end
  if act.second then
    return not act.second.weapon and phrase "attack_not_weapon"
      or not common.take_first(act.actor, act.second)
  end
end

verb "attack" {
  "attack/fight",
  BLOWS .. " [noun hostile]",
  BLOWS .. " [noun hostile] with [second weapon]",
  "swing [second weapon] at [noun hostile]",
  touch = "noun",
  help = "ATTACK TROLL strikes one blow with the best weapon that you have, and then it is the "
    .. "troll's turn. AGAIN, or G, strikes another. You can always FLEE, or UNDO.",
  check = check_attack,
  run = function(act)
    local target = act.noun
    target.hostile, target.foe = true, act.actor
    act.actor:strike(target, act.second)
    target.asleep = nil
  end,
}

for _, name in ipairs { "kick", "bite", "cut" } do
  verb(name) {
    check = function(act)
      local fair_game = act.noun.hp and not act.noun.player
      return fair_game
        and common.redirect(act, { verb = "attack", noun = act.noun, second = act.second })
    end,
  }
end

common.stock_verb "flee" {
  "flee/escape/run",
  "run away",
  check = function(act)
    local way
    for _, exit in ipairs(act.actor:place():exits(act.actor)) do
      local is_barred = exit.door and exit.door.locked
      if exit.to and not is_barred and (not way or exit.to == act.actor.came_from) then
        way = exit.direction
      end
    end
    return way and common.redirect(act, { verb = "go", direction = way })
  end,
}
