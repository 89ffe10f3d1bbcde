-- Round the back, where the Mayor's best hat is kept. Anybody can send the innkeeper down for
-- cider and use her door. The gate gives way to an elf, a thief, a fighter or the dog.

---@param how Markup
local function open_gate(how)
  if the.back_gate.unbolted then
    return "It's open already. It's just [north](north)."
  end
  the.back_gate.unbolted = true
  report(how .. " The way [north](north) is open.")
  return true
end

scenery "back_gate" {
  location = "village_green",
  name = "gate",
  words = "bolt lock hinges keyhole",
  lock = true, -- so that PICK means the lock
  leads = "north",
  saved = { "unbolted" },
  description = function(self)
    return self.unbolted and "It stands ajar, looking found out."
      or "Seven feet high, with a keyhole, tired hinges, and a bolt at the top of the far "
        .. "side. It says NOTHING ROUND THE BACK. The inn and the shop must both open on to it."
  end,
  instead = {
    pick_lock = function()
      return open_gate "{Actor} {has} a word with the lock, and the bolt comes out in sympathy."
    end,
    ["open unlock reach climb push pull lift pry kick attack"] = function(self, act)
      if act.actor.race == "elf" then
        return open_gate [[{Actor} reach{es} over the top and draw{s} the bolt, without going on
          tiptoe.]]
      elseif act.actor.class == "fighter" then
        return open_gate "{Actor} lift{s} the gate off its hinges, and lean{s} it somewhere safe."
      end
      return self.unbolted and "It's open. Go [north](north)."
        or "It's locked, and too tall for you. Whoever uses it must have other doors."
    end,
    knock = "“There's nobody here,” pants a voice, going past.",
    nudge = "You can't see the bolt from this side. It's line of sight; I did say.",
  },
}

extend "village_green" {
  before = {
    dig = function(_, act)
      if act.actor.dog and act.noun == the.back_gate then
        return open_gate(
          "{Actor} go{es} under the gate in a spray of earth, and come{s} back through "
            .. "it, having jumped at the bolt."
        )
      end
    end,
  },
}

room "village_back" {
  region = "village",
  name = "Round the Back",
  description = "Oh. You're not meant to be here. From this side the village is mostly [props]. "
    .. "A [running track] links the inn, [west](west), to the shop, [east](east), by way of a "
    .. "row of [pegs], a [tunnel] and a [chair]. There is a [timetable] on the back of the "
    .. "gate, which is [south](south).",
  west = "village_inn",
  east = "village_shop",
  south = "village_green",
  down = "It's exactly her size, and she may be coming the other way.",
  sound = "It's the one quiet place in the village. She has never been in it long enough to "
    .. "notice.",
  smell = "Liniment.",
  scent = "Half a sandwich, begun in the spring, a bite at a time, in passing.",
  entered = function()
    the.back_gate.unbolted = true
    award "round_the_back"
  end,
  details = {
    ["props/struts string child cardboard"] = "Struts, string, and a cardboard child on wheels. "
      .. "I didn't do any of this. I just put *a bustling village*, and she's had to manage.",
    ["running track/cinders"] = "Cinders, banked at the corners.",
    ["pegs/peg row"] = "INN, SHOP, MAYOR, TOLL and MAYOR (BEST). A sixth is labelled ME. It has "
      .. "never had a hat on it.",
    ["tunnel/hole"] = { "TO TOWN HALL. She dug it herself, in her lunch minutes.", leads = "down" },
    ["chair/armchair"] = {
      "An armchair, still in its wrapping.",
      instead = { enter = "No. I think she should be the first." },
    },
    ["timetable/schedule"] = "*6.00 Cock crows (me). 6.01 Complain about cock (me, from inn). "
      .. "6.03 Hear complaint (Mayor).* It goes on like that until midnight, when there is an "
      .. "owl.",
    ["gate/bolt"] = {
      "You've drawn the bolt, so it's open from both sides now.",
      leads = "south",
      instead = { ["open close"] = "Leave it ajar. It'll save her four seconds a lap." },
    },
    ["inn/pub"] = { "From behind, it's two struts and a smell of beer.", leads = "west" },
    ["shop/store"] = { "The back of it says SHOP, so that she knows.", leads = "east" },
    ["sandwich"] = "Cheese. She's hoping to get to the middle by autumn.",
  },

  clothing "tricorn" {
    name = "Mayor's tricorn",
    article = "the",
    words = "hat best feather label",
    covers = "head",
    initial = "The Mayor's best hat, a [tricorn], hangs on its peg.",
    description = "Black, with a feather. The label says WHOEVER IS UNDER THIS IS THE MAYOR. It "
      .. "would fit anybody, or any pommel.",
    after = {
      wear = "{Actor} put{s} on the tricorn, and feel{s} a sudden interest in drains. An "
        .. "applicant can't be their own Mayor, mind.",
    },
    instead = {
      ["put_on give use put_in"] = function(self, act)
        local head = act.second
        if head == the.clement then
          self:move(head)
          self.moved = true
          award "made_mayor"
          report(
            "{Actor} hang{s} the tricorn on Clement's pommel. He is silent for a moment. "
              .. "“I shall be looking into ditches,” he says."
          )
        elseif head == the.tibbid then
          return "“I can't wear two, dear. I tried it once and had to declare an interest. It "
            .. "wants somebody else who can talk.”"
        elseif head == the.goose then
          return "I am not giving it executive powers."
        elseif head and not head.player and act.verb == "put_on" then
          return "It looks well on {second}, but a Mayor has to be able to say “Hear, hear.”"
        elseif head and head.player and head ~= act.actor and act.verb == "put_on" then
          try("give", self, head)
        elseif head == act.actor then
          try("wear", self)
        else
          return false
        end
        return true
      end,
    },
  },
}

extend "clement" {
  state_text = function(self)
    return the.tricorn.location == self and "He is wearing the tricorn, and is the Mayor." or nil
  end,
}

-- Clement takes no orders, but the idea deserves better than being told so.
on("not_understood", function(who, line)
  local typed = line:lower()
  local is_about_hat = typed:find "%f[%a]hat" or typed:find "tricorn" or typed:find "mayor"
  if typed:find "clement" and is_about_hat and who:sees "clement" and who:sees "tricorn" then
    return "“I'd be honoured,” says Clement, “but I've no arms. You'll have to [put it on "
      .. "me](put tricorn on Clement).”"
  end
end)

verb "appoint" {
  "make/appoint/elect [noun speaker!] mayor",
  "appoint/elect [noun speaker!] as mayor",
  run = function(act)
    if not act.actor:sees "tricorn" then
      return "Round here, that's done with a hat."
    end
    try("put_on", the.tricorn, act.noun)
  end,
}

deed "round_the_back" { points = 4, title = "seeing how a village is done" }
deed "made_mayor" { points = 3, title = "making a political appointment" }

clement_remarks { village_back = "“Oh, the poor woman,” says Clement." }
