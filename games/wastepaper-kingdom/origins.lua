-- Races and classes, what each starts with, and the verbs that go with them.
-- The race is asked for at the pool, and the class at the ranger's lost property box.

role "adventurer" { title = "An adventurer", about = "Hands, pockets and a say in things." }

race "human" {
  about = "Good at queues and small talk. Brings tea.",
  stats = { charm = 2 },
  items = { "flask" },
  chosen = "A human. Lovely. People overlook them. You have the kind of face that gets asked "
    .. "the way to things, and a [flask] of tea.",
}

race "elf" {
  about = "Tall. On speaking terms with plants and animals.",
  stats = { agility = 2, wits = 1 },
  hp = -2,
  items = { "comb" },
  chosen = "An elf! I have forty pages on elves. {pause} Later, then. You are very tall, a "
    .. "nearby fern wishes you good morning, and you own a silver [comb].",
}

race "dwarf" {
  about = "Low, sturdy, handy. Sees in the dark.",
  stats = { might = 2 },
  hp = 3,
  traits = { sees_in_dark = true },
  items = { "hammer" },
  chosen = "A dwarf. In that case the water is a good deal nearer than I said. You have a beard "
    .. "you could lose a spoon in, and a small [hammer].",
}

class "fighter" {
  about = "The dustbin lid. For lifting, forcing and standing in the way of things.",
  stats = { might = 3 },
  hp = 3,
  items = { "lid" },
  chosen = "You slide your arm through the handle of the [lid], and find that you have started "
    .. "sizing up doors. That makes you a fighter. I'll just write that down.",
}

class "wizard" {
  about = "The wand. It has one spell left in it.",
  stats = { wits = 3 },
  items = { "wand" },
  chosen = "The [wand] fizzes against your palm. You are a wizard, and master of Lesser Nudge, "
    .. "which moves a small thing a short way. You can NUDGE whatever you can see. Greater "
    .. "Nudge is at level nine.",
}

class "thief" {
  about = "The hairpin. For locks, and whatever else is not being watched.",
  stats = { agility = 3 },
  items = { "hairpin" },
  chosen = "The [hairpin] is up your sleeve before anybody has seen you choose it. A thief, then. "
    .. "You can PICK locks and STEAL things. I'm going to move the biscuits.",
}

component "flask" {
  is = "thing",
  name = "flask of tea",
  words = "thermos tartan tea cup",
  description = "Tartan, dented, and always two-thirds full. It is the only magic item that "
    .. "humans get, and several elves have offered forests for it.",
  smell = "Stewed, with a hint of flask.",
  instead = {
    ["drink taste use"] = "{Actor} {has} a cup. Things seem more manageable.",
    ["empty open"] = "You pour out a cupful. The flask stays two-thirds full, and says no more.",
  },
}

component "comb" {
  is = "thing",
  name = "silver comb",
  description = "Nine hundred years old, with all its own teeth.",
  instead = { use = "Your hair was already perfect. It is now slightly more so." },
}

component "hammer" {
  is = "weapon",
  name = "small hammer",
  damage = "1d4",
  description = "It was your grandmother's. She used it on granite, toffee and suitors.",
}

component "lid" {
  is = "thing",
  name = "dustbin lid",
  words = "shield",
  description = "Galvanised, with NO HOT ASHES round the rim, which is as good a motto as most.",
  instead = {
    ["attack knock play ring"] = "It sounds like Tuesday morning.",
    wear = "It is on your arm, where it has been itching to block something.",
  },
}

component "wand" {
  is = "thing",
  name = "wand",
  words = "stick spell",
  description = "Hazel, chewed at the thinking end. Point it at something and NUDGE.",
  instead = { ["wave use"] = "It gives a polite cough. Tell me what to NUDGE." },
}

component "hairpin" {
  is = "thing",
  name = "hairpin",
  words = "pin lockpick",
  description = "It has been bent into a shape that no hair ever needed.",
}

---@param class string
---@param refusal string
---@return fun(act: Act): string?
local function only_for(class, refusal)
  return function(act)
    return act.actor.class ~= class and refusal or nil
  end
end

local NOT_YOUR_CLASS = {
  nudge = only_for("wizard", "That's a wizard spell. You can PUSH things like everybody else."),
  pick_lock = only_for("thief", "That's a thief skill. It's on a different sheet."),
  steal = only_for("thief", "You haven't the fingers for it. You could try asking."),
}

-- These come before any thing's own rule, so a puzzle need not ask who is trying.
extend "story" {
  before = {
    ["nudge pick_lock steal"] = function(_, act)
      return NOT_YOUR_CLASS[act.verb](act)
    end,
  },
}

verb "nudge" {
  "nudge [noun]",
  "cast nudge/spell at/on [noun]",
  "cast lesser nudge at/on [noun]",
  "point/wave wand at [noun]",
  "use wand on [noun]",
  help = "A wizard can NUDGE anything in sight. It moves small things a short way.",
  run = function(act)
    if act.noun.animate then
      return "{Noun} look{s} round to see who did that."
    end
    return "{Noun} shift{s} by the width of a fingernail. Fear you."
  end,
}

verb "pick_lock" {
  "pick [noun lock]",
  "pick lock of/on [noun]",
  "pick [noun] with hairpin/pin",
  help = "A thief can PICK the lock of something, where I have written a lock that can be.",
  touch = "noun",
  check = function(act)
    if act.noun.locked then
      return "You feel about with the hairpin. This one has been locked by the plot."
    end
    return "There's no lock on {noun} that needs you."
  end,
}

verb "steal" {
  "steal/pinch/pickpocket [noun loose]",
  "steal/pinch [noun loose] from [second]",
  help = "A thief can STEAL something that another person has.",
  run = function(act)
    if act.noun.animate then
      return "You go through {noun's} pockets. I haven't written anything in them."
    end
    try("take", act.noun)
  end,
}

-- Whoever joins after the party has passed the pool or the box is asked on the spot.
on("command", function(who)
  if who.dog or who:asked() or story.outcome then
    return
  end
  if not who.race and who:within("wood_pool") then
    who:choose(
      "race",
      "You lean over the water, and looking back at you is… {pause}oh. We never did your character "
        .. "sheet. What's looking back at you?"
    )
  elseif not who.race and the.wood_pool:visited() then
    who:choose("race", "Sorry, I should have asked. What are you?")
  elseif not who.class and the.bryony.has_equipped then
    who:choose("class", "Bryony has saved you something from lost property. Which will you have?")
  end
end)
