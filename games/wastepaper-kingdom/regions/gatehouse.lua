-- Sir Aldous's lodging, which shows why he does it, and has a diary in his handwriting. The key
-- is on a ledge, for a boathook, an elf or a wizard. The others can deal with the door itself.

---@param how string
---@return string?
local function fetch_key(how)
  local key = the.gatehouse_key
  if key.on_ledge then
    key.on_ledge = false
    key.moved = true
    key:move(player)
    return how
  end
end

---@param how string
---@return string|false
local function force_door(how)
  local gate = the.gatehouse_door
  if not gate.locked then
    return false
  end
  gate.locked, gate.open = false, true
  return how .. " The stairs go [up](up)."
end

door "gatehouse_door" {
  name = "narrow door",
  words = "gatehouse lock hinges hinge",
  lock = true,
  between = { "oddments_gate", "odd_gatehouse" },
  key = { "gatehouse_key", "spare_key" },
  description = "A card says SIR A. PRIME, HERO. The hinges are on the outside and the lock is "
    .. "mostly for show. Its key is on a [ledge] overhead, where only a very tall man would "
    .. "think it handy.",
  instead = {
    pick_lock = function()
      return force_door("The lock has never been tried before, and gives in out of excitement.")
    end,
    ["push attack kick pry repair"] = function(_, act)
      if act.actor.class == "fighter" then
        return force_door("{Actor} lean{s} on it, in a professional capacity.")
      elseif act.actor.race == "dwarf" then
        return force_door(
          "{Actor} tap{s} out the hinge pins, and oil{s} them while {they actor} {is} about it."
        )
      end
      return the.gatehouse_door.locked and "It holds. There's that key on the ledge." or false
    end,
    knock = "Nobody is in. He's never in, in case he misses something.",
  },
}

extend "oddments_gate" {
  details = {
    ledge = {
      "Nine feet up. You'd want long arms, or something with a hook on it.",
      distant = true,
    },
  },
}

thing "gatehouse_key" {
  location = "oddments_gate",
  name = "gilt key",
  saved = { on_ledge = true },
  initial = "A [gilt key] winks on a ledge, high above the door.",
  description = "It has a tassel.",
  before = {
    ["take reach pull hook"] = function(self, act)
      if not self.on_ledge then
        return
      elseif act.actor:has "boathook" then
        return fetch_key("{Actor} fish{es} it down with the boathook, by the tassel.")
      elseif act.actor.race == "elf" then
        return fetch_key("You take it off the ledge, and notice that he dusts up there.")
      end
      return "It's nine feet up. You'd want something long, with a hook on it."
    end,
    nudge = function()
      return fetch_key("It walks to the edge, and drops into your hand.")
    end,
  },
}

thing "spare_key" {
  name = "spare key",
  description = "The label says FOR MY FAITHFUL SQUIRE, WHEN I GET ONE.",
}

room "odd_gatehouse" {
  region = "oddments",
  name = "Over the Gate",
  description = "One room, very clean, with a camp [bed] and forty tins of [polish]. A packed "
    .. "[rucksack] stands by the [stairs](down). The [window] looks down through the hole at "
    .. "the whole kingdom, and a [character sheet] is pinned beside it.",
  first = "{typo I didn't think he'd mind}I don't think we should be in here.",
  down = "gatehouse_door",
  outside = "gatehouse_door",
  smell = "Polish, and toast for one.",
  entered = function()
    award "saw_gatehouse"
  end,
  details = {
    ["stairs/room"] = { "He has counted them, for taking three at a time.", leads = "down" },
    ["bed/camp pillow slippers"] = {
      "It is a foot shorter than he is. He has only been here since Tuesday, and doesn't want to "
        .. "get anything permanent.",
      under = "A pair of slippers, hidden.",
    },
    ["polish/tins tin"] = {
      "Thirty-nine are empty.",
      instead = { take = "It's about all he's got." },
    },
    ["rucksack/pack sandwiches"] = {
      "Rope, a map, and sandwiches for the first day of the quest. He has made them fresh every "
        .. "morning for eleven years.",
      instead = {
        ["open search take eat"] = "Egg and cress, cut in triangles. You do the strap up again.",
      },
    },
    ["window/kingdom hole sill"] = "You can see the wood from here, and the gap where you began. "
      .. "The sill has two elbow marks.",
    ["character sheet/sheet"] = {
      "Eighteen in everything. In the box marked PLAYER it says *Neville*, with a ruled line "
        .. "through it. {pause}I only wanted a go.",
      instead = {
        read = function(self)
          return self.description
        end,
      },
    },
  },

  thing "aldous_diary" {
    name = "diary",
    words = "journal handwriting",
    initial = "A [diary] lies on the pillow.",
    description = "DEEDS, in gold. The first four thousand entries say *Not yet*. Today's says: "
      .. "*Am going to do something grubby. If it ends, I never get my go.* Every g has a "
      .. "little curl in its tail.",
    instead = {
      read = function(self)
        return self.description
      end,
    },
  },
}

deed "saw_gatehouse" { points = 2, title = "seeing how a hero lives" }
