-- Clement, the talking sword. He is holding on to the stone, and lets go for an honest job or
-- a promise. A fighter can pull him out regardless, and a dwarf can split the stone.

---@type table<string, string>
local remarks = {}

---Gives Clement something to say on first arriving in these rooms.
---@param by_room table<string, string>
function clement_remarks(by_room)
  for id, text in pairs(by_room) do
    remarks[id] = text
  end
end

---@param answers Answers
function clement_topics(answers)
  extend "clement" { topics = answers }
end

---@param self Entity
---@param who Entity
local function come_free(self, who)
  self.stuck = false
  self:move(who.dog and who:place() or who)
  award "drew_sword"
end

---@param self Entity
local function is_stuck(self)
  return self.stuck
end

---@param self Entity
local function is_free(self)
  return not self.stuck
end

thing "clement" {
  is = "speaker",
  location = "wood_stone",
  name = "Clement",
  words = "sword blade talking ploughshare hilt",
  proper = true,
  pronoun = "he",
  saved = { stuck = true, remarked = {} },
  initial = "A [sword](talk to sword) stands upright in the stone, humming to itself and "
    .. "pretending not to have seen you.",
  description = "A broad, plain sword with a slight curve that no swordsmith would have chosen. "
    .. "There is a little earth in the groove, which he has asked people to leave.",
  sound = "He is humming something about turnips.",
  to_dog = "“Good dog,” says Clement. “I am not a stick.”",
  feel = "“Mind,” he says. “I'm sharp. It wasn't my idea.”",

  dialogue = {
    start = {
      function(self)
        return self.stuck and "“If it's about destiny,” says the sword, “I'm not in.”"
          or "“Nice drying day,” says Clement."
      end,
      {
        "You can talk?",
        "“Name's Clement. Thirty-one years a ploughshare, top field, never missed a spring. Then "
          .. "there was a prophecy.” {pause} He goes quiet. “I was beaten into this.”",
        once = true,
      },
      {
        "Who put you in the stone?",
        "“I did. It's the nearest I could get to the ground. And I'm holding on, so you can "
          .. "save your back.”",
        when = is_stuck,
        once = true,
      },
      {
        "Come and help me slay the Dark Lord.",
        "“What's he done to me?” says Clement, and grips a little tighter.",
        when = is_stuck,
        once = true,
      },
      { "What would you like to do?", to = "wishes", when = is_stuck },
      {
        "How are you bearing up?",
        {
          "“I've seen four kinds of soil today,” he says. “I'm not complaining.”",
          "“You carry me point down,” he says. “I've noticed, and I appreciate it.”",
        },
        when = is_free,
      },
      { "Goodbye.", "“Mind how you go.”", to = "end" },
    },
    wishes = {
      "Nobody has asked him before. “Hedges,” he says at last. “I could do hedges. String. Cake, "
        .. "at a push. But I'll not go into anybody.”",
      {
        "I promise: hedges, string and cake.",
        "“And nobody living.” There is a small gritty sound, like a fist unclenching, and he "
          .. "slides out of the stone into your hand.\n\nThat was meant to take a Feat of "
          .. "Strength. I'd drawn lightning.",
        effect = come_free,
        to = "end",
      },
      { "I can't promise that.", "“Then I've a stone to be getting on with.”", to = "start" },
    },
  },

  topics = {
    ["himself/clement/sword/plough/ploughshare/ploughing"] = "“You go up the field, you come down "
      .. "the field, and behind you it's all gulls. I never knew I was happy.”",
    ["prophecy/destiny"] = "“It said *a* blade. Could have been anybody.”",
    ["soil/earth/ground/loam"] = "“Don't start me,” he says, and goes on for twenty minutes.",
    ["stone/rock"] = "“Gritstone. Drains well.”",
    ["hedge/hedges/brambles/bramble/job"] = "“Just you CUT, and I'll do the rest.”",
    ["paper/litter/pages"] = "“It doesn't rot down. There's too much feeling in it.”",
    ["dark lord/malachar"] = "“I'm to be plunged into his heart. I've never even met the man.”",
    ["neville/narrator/gm"] = "“Him upstairs? He means well. He gave me a lot of dialogue, for "
      .. "cutlery.”",
    ["@bryony"] = "“She oils me, Sundays. Never says a word. Lovely woman.”",
    ["twins/pell/mell"] = "“Like two rows of beans. Praise one and the other bolts.”",
  },
  no_topic = {
    "“Outside my field,” says Clement.",
    "“Couldn't tell you. I was mostly underground.”",
  },

  instead = {
    ["take pull lift"] = function(self, act)
      if not self.stuck then
        return false
      elseif act.actor.class ~= "fighter" then
        return "{Actor} heave{s}. “No, thank you,” says the sword, and stays where it is. It "
          .. "might be worth [talking to](talk to sword)."
      end
      say(
        "You plant a boot on the stone and heave, and out he comes with a noise like a cork. "
          .. "“Well, that's manners,” says the sword. “Clement. I do hedges, string and cake. "
          .. "Point me at anybody living and I'll go limp.”"
      )
      come_free(self, act.actor)
    end,
    second_attack = function(_, act)
      return act.noun.animate and "Clement goes limp. It is like swinging a leek." or false
    end,
    second_dig = "Clement draws a furrow a foot long, and has to be given a moment.",
    ["swing wave"] = "“Whee,” says Clement, without conviction.",
    throw = "“I'd rather walk,” says Clement.",
    nudge = "“That tickles,” he says.",
    rub = "“Not the groove,” he says. “That's from home.”",
  },
  after = { drop = "“Oh, that's nice,” says Clement, from the ground." },
}

scenery "gritstone" {
  location = "wood_stone",
  name = "stone",
  words = "rock boulder inscription lettering grain",
  description = "Waist high, with a fine straight grain that a dwarf would itch to hit. It is "
    .. "inscribed WHOSO PULLETH OUT THIS SWORD, and then I ran out of stone.",
  text = "WHOSO PULLETH OUT THIS SWORD. The rest is implied.",
  instead = {
    ["attack repair pry"] = function(_, act)
      if act.actor.race ~= "dwarf" or not the.clement.stuck then
        return "The stone has seen off better than you."
      end
      say(
        "You find the grain, and give it one tap. The stone falls open like a book. “Oh, neatly "
          .. "done,” says the sword, in spite of himself. “Clement. Hedges, string and cake, and "
          .. "nobody living.”"
      )
      come_free(the.clement, act.actor)
    end,
  },
}

deed "drew_sword" { points = 5, title = "coming to an understanding with a sword" }

on("command", function(who, _, understood)
  local clement, room = the.clement, who:place()
  local remark = understood and room and remarks[room.id]
  if remark and who:has(clement) and not clement.remarked[room.id] then
    clement.remarked[room.id] = true
    who:emit(remark)
  end
end)
