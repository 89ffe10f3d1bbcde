-- The Goose never rolled initiative, so it is `exempt` from the turn order and acts after every
-- command. It backs away from any that takes a turn, and comes closer on any that does not:
-- INVENTORY, HELP, a typo. Three of those, with barley in your pocket, and it can be picked up.

local IN_POCKET = 3

-- Looking takes a turn, but the Goose likes to be looked at.
local UNALARMING = { look = true, examine = true, read = true, listen = true, smell = true }

local APPROACHES = {
  {
    "The Goose takes three steps towards you. {pause} Hang on, that wasn't a turn. "
      .. "Nothing's meant to move.",
    "No time passes. The Goose walks through it, towards you.",
  },
  {
    "The Goose comes right up to your knees. A falling page hangs in the air behind it, "
      .. "waiting for somebody to have a go.",
    "The Goose is at your knees again, reading your pockets.",
  },
}

local DODGES = {
  "You begin to, and the Goose has already been somewhere else for some time. It sees a "
    .. "turn coming a mile off.",
  "I roll for it. Twenty! {pause} The Goose isn't on the list of people it can happen to. "
    .. "You can't get it by *doing* things, it seems. I wonder what it does when you aren't.",
  "The Goose steps aside between your deciding and your doing. It only comes near when no "
    .. "turn is being taken: while you check your [inventory](inventory), say.",
}

local ARRIVALS = {
  "The [Goose] is here already.",
  "The [Goose] got here between your two feet touching the ground.",
  "The [Goose] follows you in, from the front.",
  "Ten feet away, the [Goose] is pretending to read something.",
  "The [Goose] has been waiting, and looks at where it would keep a watch.",
}

local HECKLES = {
  "The Goose uses the pause to undo one of your buttons.",
  "The Goose bites you, between one moment and the next.",
  "“Honk,” says your armpit.",
}

---@param self Entity
---@param who Entity
---@return Markup
local function approach(self, who)
  self.nearness = self.nearness + 1
  if self.nearness < IN_POCKET then
    return APPROACHES[self.nearness][self.visits == 0 and 1 or 2]
  elseif self.nearness > IN_POCKET then
    return "The Goose goes on eating. Its whole back half is there for the [taking](take goose)."
  end
  self.visits = self.visits + 1
  if who:has "barley" then
    return "The Goose plunges its head into your pocket, finds the barley, and goes in up to the "
      .. "shoulders. For once, it can't see what you're about to [do](take goose)."
  end
  self.nearness = 0
  return "The Goose puts its head in your pocket, finds nothing to eat, and is out again before "
    .. "you can blink. It bites you for wasting its time. With some bait in there, it might "
    .. "have stayed."
end

---One move of the Goose at large, after a command of this player's.
---@param self Entity
---@param who Entity
---@param mood string?
---@return Markup?
local function stalk(self, who, mood)
  if self.location ~= who:place() then
    local is_known = self.arrivals > 0
    self:move(who:place())
    self.nearness, self.arrivals = 0, self.arrivals + 1
    return is_known and ARRIVALS[self.arrivals % #ARRIVALS + 1]
      or "There is a [goose]. It is wearing a peaked cap.\n\nSorry, I don't seem to have a "
        .. "goose. {pause} Did it roll initiative? It hasn't got a turn. It can't just go "
        .. "*whenever*.\n\nThe Goose, while I was saying that, has come closer."
  elseif not mood then
    return approach(self, who)
  elseif mood == "alarmed" and self.nearness > 0 then
    self.nearness = 0
    return "That took a turn, and the Goose saw it coming. It is ten feet away again."
  end
end

---True if whoever had caught it has left the game, and put it down undecided.
---@param self Entity
local function is_stranded(self)
  return self.caught and conscience.chose "goose" == nil and self.location.room
end

---@param self Entity
---@param act Act
local function grab(self, act)
  if is_stranded(self) and not act.actor.dog then
    self:move(act.actor)
    return "You tuck the Goose under your arm. It had been wondering when somebody would."
  elseif self.caught then
    return conscience.chose "goose" and "It is at home, and not receiving."
      or "It has been caught. It would like that to be the end of the catching."
  elseif self.nearness < IN_POCKET then
    self.dodges, self.nearness = self.dodges + 1, 0
    return DODGES[math.min(self.dodges, #DODGES)]
  elseif act.actor.dog then
    return "You've thought about this all your life, and now it's much too big. Somebody with arms."
  end
  self.caught = true
  self:move(act.actor)
  the.barley:move(nil)
  award "caught_goose"
  report(
    "{Actor} close{s} both arms round the Goose. It finishes the barley, backs out, and "
      .. "discovers that something has happened to it. It is lighter than it looked, and its "
      .. "heart is going very fast.\n\nIt has the cap in its beak now, and won't let go until "
      .. "it knows what's to become of it. There's a reward at the inn, for the pie. {pause} "
      .. "Or there's that empty cottage, I suppose, but you don't get anything for that."
  )
end

---@param self Entity
---@param act Act
local function put_down(self, act)
  if not self:within(act.actor) or act.second == the.tibbid then
    return false
  elseif not act.actor:within "village_cottage" then
    return "It would be gone before it landed, and the cap too. It's Mrs Tibbid's pie dish, or "
      .. "the cottage off the green."
  end
  self:converse(act.actor, "home")
  return true
end

---@param who Entity
---@return Markup
local function remark(_, who)
  if who.race ~= "elf" then
    return "“Honk,” it says, before you've finished."
  elseif conscience.chose "goose" then
    return "“Wipe your feet,” it says, and is too moved to go on."
  end
  return the.goose.caught and "“Is it far?” it says. “Wherever it is?”"
    or "“Everybody's got a place and a turn,” it says, “and I've got a hat. Any barley?”"
end

creature "goose" {
  location = "common_pond",
  name = "Goose",
  article = "the",
  words = "bird gander",
  exempt = true,
  active = true,
  saved = { nearness = 0, dodges = 0, visits = 0, arrivals = 0, "caught", "mood" },
  presence = function(self)
    return is_stranded(self) and "The [Goose] is waiting to be picked up again."
      or self.caught and "The [Goose] is in its basket, being a ratepayer."
      or "The [Goose] is watching you from under the peak of its cap."
  end,
  description = function(self)
    if story.epilogue then
      return "The story has ended. The Goose has not been told, and would not have stopped."
    end
    return conscience.chose "goose"
        and "It has put the doorknob on the mantelpiece, and keeps going to look at it."
      or self.nearness >= IN_POCKET and not self.caught and [[From here it is a white cushion
        with feet. Now would be the time.]]
      or self.caught and "Close to, it is mostly neck and worry."
      or "White, with blue feet and the toll-keeper's cap. Everything else in the world "
        .. "holds still while you check your inventory or mistype a word. You have the feeling "
        .. "that this doesn't."
  end,
  sound = "A low hiss, like a puncture with a grievance.",
  scent = "The enemy. And under that, rather lonely.",
  to_dog = "The Goose says something about your mother, who was a good girl.",
  dialogue = {
    start = { remark, to = "end" },
    home = {
      "If you put it down here it lives here, and that's the pie and the Cloak of "
        .. "Considerable Advantage gone for good. Are you sure?",
      reachable = true,
      {
        "Yes. Give it a home.",
        when = function(self, who)
          return self:within(who) and who:within "village_cottage"
        end,
        effect = function(self, who)
          return self:move_in(who)
        end,
        to = "end",
      },
      { "No. Not yet.", "The Goose goes on looking at the basket.", to = "end" },
    },
  },
  no_gift = "It doesn't accept things. It takes them.",
  no_order = "It does the opposite, earlier.",
  no_topic = "It answers a different question, with a honk.",

  tick = function(self)
    local mood = self.mood
    self.mood = nil
    if self:within(player) then
      return not mood and not player:asked() and pick(HECKLES) or nil
    elseif self.caught and not mood and player:place() == self.location then
      return "While nothing is happening, the Goose moves the furniture."
    elseif not self.caught and player:within "common" then
      local text = stalk(self, player, mood)
      return text and self:emit(text) or nil
    end
  end,

  move_in = function(self, who)
    conscience.decide("goose", true)
    self:move "village_cottage"
    the.toll_cap:move(who)
    return "The Goose walks once round the room, and bites the stove. It tries the bath. It gets "
      .. "into the basket, turns about, and lets out a breath that it seems to have been "
      .. "holding since before the game.\n\nAfter a while it leans out and puts the [cap] on "
      .. "your foot.\n\nHold on, I'm writing it in. {pause} *Goose. Lives here.* There."
  end,

  go_in_pie = function(self, who)
    conscience.decide("goose", false)
    self:move(nil)
    the.goose_pie:move(who)
    the.goose_cloak:move(who)
    the.toll_cap:move(who)
    return "She takes it away under her arm. It looks back at you over her elbow, and for the "
      .. "first time it waits its turn.\n\nShe is very quick. You get the [cap], the [cloak] "
      .. "and a hot [pie]. That's the correct solution, well done. {pause} It's quiet, isn't "
      .. "it?"
  end,

  before = {
    ["take steal attack kick pull touch pet kiss tie lift"] = function(self, act)
      if self.caught and act.verb ~= "take" then
        return (act.verb == "attack" or act.verb == "kick")
            and "Not now that you've felt its heart going."
          or "It puts up with that, and makes a note."
      end
      return grab(self, act) or true
    end,
    ["drop put_in put_on throw give untie"] = put_down,
    ["second_give second_show second_throw"] = function(self, act)
      return act.noun == the.barley
          and not self.caught
          and [[Offering is a turn, and it doesn't trust turns. It would rather find the barley
            for itself, while you're checking your pockets.]]
        or nil
    end,
    nudge = "The spell arrives. The Goose nudges it back.",
    follow = "You go twice round in a circle. By the end it is following you.",
    eat = "There's a procedure for that. See the innkeeper.",
    bark = "{Actor} bark{s}. The Goose barks back, rather better.",
  },
}

-- Notes what kind of command the Goose is about to act after. A free one leaves no mood.
on("action", function(act)
  local goose, declared = the.goose, verbs[act.verb]
  local is_free = declared.meta or declared.ticks == false
  if act.actor.player and not is_free and act.actor:place() == goose:place() then
    goose.mood = UNALARMING[act.verb] and goose.mood ~= "alarmed" and "watched" or "alarmed"
  end
end)

scenery "worn_cap" {
  location = "goose",
  part = true,
  name = "peaked cap",
  words = "hat toll-keeper's",
  description = "It says TOLL. It suits the Goose horribly well.",
  hidden = function()
    return conscience.chose "goose" ~= nil
  end,
  before = {
    ["take steal pull nudge"] = function(_, act)
      return the.goose.caught
          and "It has a grip like a bulldog clip. Settle what's to become of it first."
        or grab(the.goose, act)
        or true
    end,
  },
}

clothing "toll_cap" {
  name = "peaked cap",
  words = "hat toll-keeper's",
  covers = "head",
  description = "It says TOLL, and is somewhat chewed. Mrs Tibbid will want it at the bridge.",
  after = { wear = "You feel an urge to stop yourself going anywhere." },
}

clothing "goose_cloak" {
  name = "Cloak of Considerable Advantage",
  article = "the",
  bonus = { might = 2, agility = 2, wits = 2, charm = 2 },
  description = "Plus two to everything. It billows, even now. The lining is very soft, and new, "
    .. "and white.",
}

food "goose_pie" {
  name = "goose pie",
  portions = 3,
  heals = 6,
  description = "Golden, with a pastry cap on top. It stays exactly where you put it.",
  after = { eat = "It is the best thing that you have ever eaten. I'm sorry, but it is." },
}

verb "follow" { "shoo/stalk/herd [noun animate]", "sneak/creep up on [noun animate]" }

verb "honk" {
  "honk/hiss/quack",
  "honk/hiss/quack at [noun]",
  run = function(act)
    return act.actor:sees "goose" and "{Actor} honk{s}. The Goose corrects your pronunciation."
      or "{Actor} honk{s}. It's catching, isn't it?"
  end,
}

extend "common" {
  after = {
    ["wait hide sleep"] = function()
      return not the.goose.caught
          and [[You keep perfectly still. But waiting is a turn, technically, and the Goose
            knows its technicalities. You would have to do even less than that.]]
        or nil
    end,
  },
}

deed "caught_goose" { points = 8, title = "catching the Goose by doing nothing" }
