-- Old Mungo needs to be heard. Every choice in his menu is an interruption and sends him back to
-- the beginning: the answer is to WAIT or LISTEN, once the parrot has been seen to.

local moot = require "moot"

local TALE = {
  "“Long ago,” says Mungo, “before the mountains were named, there were three kings.” He stops, "
    .. "and flinches, and looks to see what you are going to say.",
  "You say nothing. He can hardly believe it. “And the youngest king,” he says, “had a ring, that "
    .. "was not his to give.”",
  "“And he gave it,” says Mungo, “to a, to a ferryman.” He has never been this far. He is having "
    .. "to feel for the words, like stairs in the dark. “And the ferryman had a boy.”",
  "“And the boy was sent to tell somebody. That's all. It was ever so important, and he ran all "
    .. "the way, and he got to an inn. And they were busy.” He turns his mug round. “So he "
    .. "thought he'd sit in the corner until they had a minute.”",
}
local PARROT_STRIKES_AT = 3

local ENDING = "The fire ticks. You go on saying nothing, and it is the best thing you have done "
  .. "all "
  .. "day.\n\n“The message was *never mind about the ring*,” says Mungo. He puts back his "
  .. "hood. He has quite a small, pink, rested face. “So that's what it's like, getting to "
  .. "the end. Everybody ought to have that. You tell Nell I'll come.”"

---@param self Entity
local function begin_again(self)
  self.got_to = 1
end

---@param label string
---@param reply string
---@return Choice
local function interruption(label, reply)
  return { label, reply, effect = begin_again, to = "over_again" }
end

---@param act Act
local function hear_him_out(_, act)
  local mungo = the.mungo
  if mungo.won or (act.noun and act.noun ~= mungo) then
    return false
  end
  mungo.got_to = mungo.got_to + 1
  if mungo.got_to == PARROT_STRIKES_AT and not the.parrot.hushed then
    mungo.got_to, mungo.heckled = 0, true
    return "“And he gave it,” says Mungo, “to—”\n\n“GET ON WITH IT,” screams the "
      .. "[parrot].\n\nMungo shrinks into his hood. “No, he's right,” he says. “I've lost it "
      .. "now.” You were doing the right thing, though. It's that bird."
  elseif TALE[mungo.got_to] then
    report(TALE[mungo.got_to])
    if not act.actor.dog then
      mungo:converse(act.actor, "telling")
    end
  else
    report(ENDING)
    moot.win(mungo)
  end
  return true
end

extend "odd_inn" {
  instead = { ["wait listen"] = hear_him_out },
  entered = function()
    the.mungo.got_to = 0
  end,
}

verb "wait" { "say nothing", "keep/stay/be quiet/silent", "shut up" }

---@param reply string
---@return Answer
local function aside(reply)
  return {
    reply,
    effect = function(self)
      if not self.won and self.got_to > 0 then
        self.got_to = 0
        return "And now he has lost his place."
      end
    end,
  }
end

thing "mungo" {
  is = "moot_member",
  location = "odd_inn",
  name = "Old Mungo",
  words = "stranger man hood mysterious story tale mouth",
  pronoun = "he",
  saved = { got_to = 0, "heckled" },
  presence = function(self)
    return self.won and "[Old Mungo](talk to Mungo) is here, with his hood down."
      or "A hooded stranger, [Old Mungo](talk to Mungo), sits in the darkest corner with his "
        .. "mouth slightly open."
  end,
  description = "The Mysterious Stranger, who was to explain the plot. I tried him on the "
    .. "Thursday group four times, and he never got past the kings. Big Alan used to ask if he "
    .. "had any pockets.",
  to_dog = "“You don't interrupt, do you?” says Mungo. “You just LISTEN.”",
  schedule = {
    period = 50,
    { at = 0, go = "odd_inn" },
    {
      at = 25,
      go = "odd_club",
      text = "“I think I'll go and hear somebody else for a bit,” says Mungo.",
    },
  },

  dialogue = {
    start = {
      to = function(self)
        return self.won and "rested" or "beginning"
      end,
    },
    beginning = { TALE[1], effect = begin_again, to = "telling" },
    over_again = {
      "“I'd best go from the start. Long ago, there were three kings.” He waits for it.",
      again = "“Long ago,” says Mungo, without hope, “three kings.” You know, you don't *have* to "
        .. "pick one of these.",
      to = "telling",
    },
    telling = {
      interruption(
        "Go on, I'm listening.",
        "“You can't be,” he says sadly, “you're talking.”"
      ),
      interruption("What were the kings called?", "“Oh. Now. It'll come to me.” It doesn't."),
      interruption(
        "Could we skip to the part about your vote?",
        "“That's what the big lad always said.”"
      ),
      { "I'll come back later.", "“They do say that.”", to = "end" },
    },
    rested = {
      function()
        return story.epilogue
            and [[“I've been asked to do it at the school,” says Mungo. “I'm cutting it down to
              one king.”]]
          or "Mungo smiles at you. He has nothing at all to say, and is enjoying it."
      end,
      to = "end",
    },
  },

  topics = {
    ["story/tale/kings/ring/vote/moot/ending"] = { to = "start" },
    ["parrot/bird/cage"] = aside(
      "“It came this morning, from a well-wisher. I don't think they've sent any food for it.”"
    ),
    ["himself/mungo"] = aside("“I come into it later on.”"),
    ["neville/narrator"] = aside(
      "“He gave me nineteen pages. He knows what it is to have something prepared.”"
    ),
    ["aldous/knight"] = aside("“He was in this morning with something under a cloth.”"),
    ["dark lord/malcolm/paper/clement/sword"] = aside(
      "“Ah, now, to understand that you have to go back to the three kings.”"
    ),
  },
  no_topic = "“I'm coming to that,” says Mungo.",
  gifts = { flask = { "“After,” he says. “If there's an after.”", refuse = true } },
  no_gift = "“I don't want *things*,” says Mungo.",
}

deed "mungo_vote" { points = 5, title = "saying nothing" }
