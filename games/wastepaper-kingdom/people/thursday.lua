-- The Thursday group's characters. Each is stuck on a `fragment`. Neville's guess at the rest is
-- always on offer, and wrong; the true one is offered once that character is `understood`.

local function is_stuck(self)
  return not self.finished
end

---@param self Entity
---@return string
local function finish_sentence(self)
  self.finished = true
  return self.whole
end

---@param self Entity
---@return boolean
local function is_ready(self)
  local left = 4 - the.crossings_camp:sentences_finished()
  return not self.finished and (not self.speaks_last or left == 1)
end

---@param self Entity
---@return string
local function guess_right(self)
  return is_ready(self) and finish_sentence(self)
    or "Her eyes go round the fire. She is speaking for all four, and will wait for the "
      .. "other three."
end

local declare = component "camper" {
  is = "person",
  proper = true,
  saved = { "understood", "finished" },
  no_topic = function(self)
    return self.finished and self.shrug or self.fragment
  end,
  no_gift = "They have all the equipment they can carry. They always did.",
  instead = {
    attack = "No. Not these.",
    ["wake shake push nudge"] = "They aren't asleep. They've been interrupted.",
    listen = function(self)
      return self.finished and "Breathing, in and also out." or self.fragment
    end,
  },
}

---Declares one of the four. `fear` and `truth` are the two ways to end the sentence, `guesses` the
---words that show a player has worked it out unaided, and `talk` what can be said afterwards.
---@param id string
---@return fun(camper: Definition)
local function camper(id)
  return function(definition)
    local talk = definition.talk
    talk[#talk + 1] = { "I'll let you get warm.", definition.farewell, to = "end" }
    definition.talk, definition.location = nil, "crossings_camp"
    local function onward(self)
      return self.finished and self.speaks_last and "after" or "end"
    end
    definition.dialogue = {
      start = {
        to = function(self)
          return self.finished and "after" or "stuck"
        end,
      },
      stuck = {
        definition.fragment,
        reachable = true,
        { definition.fear, definition.not_that },
        {
          definition.truth,
          guess_right,
          when = function(self)
            return self.understood
          end,
          to = onward,
        },
        { "Let me have a look at you first.", definition.description, to = "end" },
      },
      after = talk,
    }
    talk.reachable = true
    definition.told = { [definition.guesses] = { guess_right, when = is_stuck, to = onward } }
    for phrases, text in pairs(definition.topics) do
      definition.topics[phrases] = function(self)
        return self.finished and text --[[@as Markup]] or self.fragment
      end
    end
    local stopped, moving = definition.description, definition.at_ease
    definition.description = function(self)
      return self.finished and moving or stopped
    end
    declare(id)(definition)
  end
end

---@param stopped string
---@param moving string
---@return fun(self: Entity): string
local function pose(stopped, moving)
  return function(self)
    return self.finished and moving or stopped
  end
end

camper "camp_ulf" {
  name = "Little Ulf",
  words = "barbarian fighter big alan",
  pronoun = "he",
  presence = pose(
    "[Little Ulf](talk to Ulf) the barbarian has stopped with his [spoon](x bowl) in the air.",
    "[Little Ulf](talk to Ulf) is singing under his breath."
  ),
  description = "Big Alan's. He is four foot two, because Big Alan wanted to see what it was like. "
    .. "He is scowling, and if you follow the scowl it goes into his [bowl].",
  at_ease = "Four foot two, and sitting very straight, with a back that has never hurt him.",
  fragment = "“To be honest,” says Ulf, “I'm getting a bit sick of—”",
  fear = "…this game?",
  not_that = "That's what I've always assumed. {pause}But he hasn't moved. It doesn't seem to fit.",
  truth = "…turnip?",
  guesses = "turnip/stew/food/rations/soup",
  whole = "“—*turnip*,” says Ulf, and the spoon comes down. “Could we not find a pie somewhere? "
    .. "That's all. Otherwise I could do this for ever.”\n\n{pause}Turnip. I could have done him a "
    .. "pie. I had a *table* for pies.",
  shrug = "“I mainly hit things,” says Ulf.",
  farewell = "“Mind your head,” says Ulf. “I never have to. It's marvellous.”",
  to_dog = "Ulf's bowl is at exactly your height, and he is not guarding it.",
  talk = {
    function()
      return story.epilogue and "“I hear there was a pie in it after all,” says Ulf."
        or "“Pull up a log,” says Ulf."
    end,
    {
      "What was Big Alan like?",
      "“Careful. Always moving things so he wouldn't knock them. Then Thursdays he'd put me on and "
        .. "go through a door without opening it.”",
      once = true,
    },
    {
      "Do you mind that he never came back?",
      "“He's got twins and a bad back. I expect he's being ever so brave. He had the practice.”",
      once = true,
    },
  },
  topics = {
    ["neville/narrator"] = "“Did all the voices. He did a door once that made Jo cry.”",
    ["lid/shield"] = "“I left one in a wood. Pull it to the left, it's got a dent.”",
    ["dark lord/malachar/malcolm"] = "“Is he still up there? We said we'd be round in "
      .. "the morning.”",
    ["clement/sword"] = "“I pulled at him for three weeks. Were you meant to *ask?*”",
    ["turnip/stew/pie"] = "“Don't,” says Ulf.",
  },
}

camper "camp_wizard" {
  name = "Nalarehto",
  words = "wizard nal other alan",
  pronoun = "he",
  presence = pose(
    "[Nalarehto](talk to Nalarehto) the wizard holds up a [torn corner] of something.",
    "[Nalarehto](talk to Nalarehto) is planning a route."
  ),
  description = "Other Alan's. It was four years before anybody read the name backwards. He is "
    .. "jabbing a finger at a map that isn't there: all but the corner has blown away north.",
  at_ease = "He has a pencil behind each ear, and is looking for his pencil.",
  fragment = "“The trouble with this whole kingdom,” says the wizard, “is—”",
  fear = "…that it's boring?",
  not_that = "Or *derivative*. I go back and forth. {pause}No. Not a flicker.",
  truth = "…that there isn't time to see it all?",
  guesses = "time/too big/too much/bees",
  whole = "“—that we'll never get round it *all*,” says Nalarehto. “There's a king who's a bee, "
    .. "apparently. I lie awake.”\n\n{pause}He read the Kings. I only left it out to stand the "
    .. "teapot on.",
  shrug = "“I'd have to check my notes,” he says happily.",
  farewell = "“If you pass any bees,” he says, “get details.”",
  to_dog = "The wizard has you down on his map as *dog?*",
  talk = {
    function()
      return story.epilogue
          and "“So that's how it comes out,” says Nalarehto. “I had it as the bee.”"
        or "“You've come from the *west*,” says Nalarehto. “Tell me everything.”"
    end,
    {
      "What was Other Alan like?",
      "“He'd been there first, you know. He was Alan for two years. Then a bigger one came, and he "
        .. "just moved up. This was the only place where he had the longest name.”",
      once = true,
    },
    {
      "I've been to the top of the tower.",
      "“Don't tell me!” He puts his hands over his ears. “I want to get it from Neville.”",
      once = true,
    },
  },
  topics = {
    ["neville/narrator"] = "“You could ask him what was behind any hill, and he *knew*.”",
    ["wand/nudge/spell"] = "“I was two sessions off Greater Nudge. It's the same, but you say "
      .. "it louder.”",
    ["map/bees/kingdom"] = "“Keep it. Fill some in.”",
    ["goose"] = "“Is it all right? I worry about that goose.”",
    ["paper/pages/endings"] = "“Four *thousand?* I'd have been happy with any.”",
  },
  gifts = {
    wizard_map = {
      function(self)
        return self.finished and "“Keep it. Fill some in.”" or finish_sentence(self)
      end,
      refuse = true,
    },
  },
}

camper "camp_moth" {
  name = "Moth",
  words = "thief jo",
  pronoun = "she",
  presence = pose(
    "[Moth](talk to Moth) the thief is all in black, but for a strand of [yellow wool].",
    "[Moth](talk to Moth) is turning a heel."
  ),
  description = "Jo's. She trusts nobody and has no past. Both her hands are busy with something "
    .. "under her cloak, where the [yellow wool] goes, and she is trying not to smile.",
  at_ease = "The most feared cutpurse in nine cities, counting stitches.",
  fragment = "“I might not be able to keep coming,” says Moth, “because—”",
  fear = "…you've found something better to do?",
  not_that = "I thought badminton. {pause}She's still waiting.",
  truth = "…you're having a baby?",
  guesses = "baby/pregnant/expecting/sock",
  whole = "“—I'm having a *baby*,” says Moth. “Not me. Her. She wanted to say it here first, in my "
    .. "voice, because she was frightened, and I'm not frightened of anything.”\n\n{pause}I found "
    .. "out from a card. I wondered why she hadn't told me. {pause}She was telling me.",
  shrug = "“I work alone,” says Moth, leaning on Ulf.",
  farewell = "She gives you back your belt.",
  to_dog = "A hand comes out from under the cloak and finds exactly the right place behind "
    .. "your ear.",
  talk = {
    function()
      return story.epilogue
          and "“Finished the other sock,” says Moth. “It was going round.”"
        or "“You saw nothing,” says Moth, of the sock."
    end,
    {
      "What was Jo like?",
      "“Said sorry to cash machines. I was everything that she thought of on the bus home.”",
      once = true,
    },
    {
      "That baby will be ten by now.",
      "Moth looks at the sock for a while. “I'll do the leg longer,” she says.",
      once = true,
    },
  },
  topics = {
    ["neville/narrator"] = "“He always left one window unlatched. Every castle. He thought I "
      .. "didn't know.”",
    ["hairpin/pin"] = "“Lift, then turn. And look bored.”",
    ["baby/sock/wool"] = "“If it's a boy, she's not calling it Alan.”",
    ["mug"] = "“She liked it better mended.”",
  },
}

---@param _ Entity
---@param who Entity
local function take_his_go(_, who)
  the.campfire.burning = true
  the.thursday_note:move(who)
  who:emit(
    "I haven't got anything prepared. {pause 1500}\n\nAll right.\n\n{type}The fire burns down. "
      .. "Nothing comes out of the dark; I don't even roll. Ulf finds a pie at the bottom of his "
      .. "pack. You take it in turns to keep watch, and then you all forget to, and it doesn't "
      .. "matter. Everybody gets their hit points back.{/type}\n\n{pause}The sparks go "
      .. "up.\n\n“There,” says Sister Perpetua. “That's all it was.” She hands over the [note]. "
      .. "“Take it round to him, would you? The back way, through the Appendices. He won't believe "
      .. "it unless it's on paper.”"
  )
end

local function is_his_go()
  return not the.campfire.burning
end

camper "camp_sister" {
  name = "Sister Perpetua",
  words = "cleric priya nun",
  pronoun = "she",
  speaks_last = true,
  presence = pose(
    "[Sister Perpetua](talk to Perpetua) the cleric has stood up, with her [hands] behind "
      .. "her back.",
    "[Sister Perpetua](talk to Perpetua) has sat down again."
  ),
  description = "Priya's. She has raised each of the others from the dead, and brings it up. She "
    .. "is looking straight up, at me, and hiding something [behind her](look behind Perpetua).",
  at_ease = "An okay cleric, by her own account. Nobody has ever stayed dead.",
  fragment = "“Neville,” says Sister Perpetua, “we've all been talking, and—”",
  fear = "…we think it's time to stop?",
  not_that = "Yes. That's the one. That's what I— {pause}why isn't she moving?",
  truth = "…we've written you something?",
  guesses = "note/letter/envelope/card/thank/written",
  whole = "“—we've written you something,” says Sister Perpetua, “because if we say it you'll go "
    .. "and put the kettle on. We've had a lovely time. We only want to know how it "
    .. "comes out.”\n\n{pause 1500}Oh.",
  shrug = "“It'll be in the rules somewhere,” she says.",
  farewell = "She blesses you. It is plus one, and lasts for the rest of your life.",
  to_dog = "Sister Perpetua has a biscuit in her sleeve. She has always had, in case of a dog.",
  talk = {
    function()
      if story.epilogue then
        return "“We heard,” says Sister Perpetua. “I'd query one or two things. But we heard.”"
      end
      return is_his_go() and "All four are breathing now. The fire still hasn't moved."
        or "“Go on,” says Sister Perpetua. “We're all right here.”"
    end,
    {
      "Are you waiting for your players?",
      "“We were, at first. But they'd had their turns, you see. I've been back over it.”",
      once = true,
    },
    { "Whose go is it?", to = "his_go", when = is_his_go },
    {
      "What was Priya like?",
      "“She nearly didn't take Leeds. She made a list, and under *against* it just said "
        .. "*Thursdays*.”",
      once = true,
    },
  },
  topics = {
    ["neville/narrator"] = "“He thinks we came for the kingdom. It's a very nice kingdom.”",
    ["note/envelope/letter"] = "“Big Alan did the capitals.”",
    ["paper/pages/endings/ending"] = "“It needn't be good. It only needs to be his.”",
    ["leeds/priya"] = "“It's two hours on the train. He talks as if it were the moon.”",
    ["fire/go/turn"] = "“Talk to me properly, and ask whose go it is.”",
  },
}

the.camp_sister.dialogue.his_go = {
  "“His,” she says. “It has been his go for eleven years.” All four of them look up, and wait, "
    .. "without any impatience at all.",
  { "Neville? What happens next?", effect = take_his_go, to = "end" },
  {
    "Take your time, Neville.",
    "I have, rather. {pause}Ask me. I'll be all right if you ask.",
    once = true,
  },
  { "Not just yet.", "“We're not going anywhere,” says Ulf.", to = "end" },
}

banter "camp_evening" {
  cast = { "camp_ulf", "camp_wizard", "camp_moth", "camp_sister" },
  when = function()
    return the.campfire.burning
  end,
  "“What sort of pie is it?” says Moth.",
  "Ulf looks under the lid, and is quiet for a moment. “He's put a little pastry leaf on,” "
    .. "he says.",
  "“Strictly, we should set a watch,” says Sister Perpetua, with her eyes shut.",
  "“Same time next week?” says Nalarehto. Somebody throws a turnip at him, gently.",
}
