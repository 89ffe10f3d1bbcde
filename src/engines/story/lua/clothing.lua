-- Things to wear.
local common = require "toybox.story.common"

phrases {
  wear = "{Actor} put{s} {noun} on.",
  wear_already = "You are wearing {noun} already.",
  wear_cannot = "{Noun} wouldn't suit you.",
  take_off = "{Actor} take{s} {noun} off.",
  take_off_cannot = "You aren't wearing {noun}.",
}

clothing = component "clothing" {
  is = "thing",
  saved = { worn = false },
  note = function(self)
    return self.worn and "worn" or nil
  end,
}

-- However it leaves its wearer, it is no longer worn.
on("moved", function(item, from)
  if item.worn and from then
    item.worn = false
  end
end)

---Takes off whatever is worn in the same place.
---@param actor Entity
---@param garment Entity
---@return boolean
local function make_way(actor, garment)
  for _, other in ipairs(garment.covers and actor:contents "worn" or {}) do
    if
      other.covers == garment.covers
      and not implicitly { verb = "take_off", actor = actor, noun = other }
    then
      return false
    end
  end
  return true
end

verb "wear" {
  "wear/don [noun many clothing]",
  "put/try on [noun many clothing]",
  touch = "noun",
  doing = "putting {noun} on",
  help = "WEAR HAT puts it on, and TAKE OFF HAT takes it off again.",
  prefer = function(_, item)
    return item.clothing and not item.worn and 1 or -1
  end,
  check = function(act)
    local garment = act.noun
    if not garment.clothing then
      return phrase "wear_cannot"
    end
    if garment.worn and garment.location == act.actor then
      return phrase "wear_already"
    end
    return not (common.take_first(act.actor, garment) and make_way(act.actor, garment))
  end,
  run = function(act)
    act.noun.worn = true
  end,
  report = common.phrased "wear",
}

verb "take_off" {
  "take/pull off [noun many worn]",
  "remove/doff/shed [noun many worn]",
  doing = "taking {noun} off",
  prefer = function(act, item)
    return item.worn and item.location == act.actor and 1 or -1
  end,
  check = function(act)
    if act.noun.location ~= act.actor and not act.noun.worn then
      return common.redirect(act, { verb = "take", noun = act.noun })
    end
    return not (act.noun.worn and act.noun.location == act.actor) and phrase "take_off_cannot"
  end,
  run = function(act)
    act.noun.worn = false
  end,
  report = common.phrased "take_off",
}
