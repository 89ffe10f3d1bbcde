-- Gannet needs to be needed. The forged notice gives him a case, and any sample of Sir Aldous's
-- handwriting closes it: an autograph, the diary, or a leaf of Nell's register.

local moot = require "moot"

local SAMPLES = { autograph = true, aldous_diary = true, register_leaf = true }

local OPENING = "His feet come off the desk. “Forgery,” he breathes. “A *crime*.” He goes over it "
  .. "with a glass. "
  .. "“Look at the tails on those g's. I'd seen them before, on every page that ever fell on "
  .. "this town. It was the narrator.”\n\nIt was not! I've been here the whole time!\n\n“He "
  .. "had an alibi. So it was somebody he'd made in his own image. Somebody vain enough to "
  .. "sign anything you put in front of him. I told the client to get me a sample of that "
  .. "guy's handwriting.”"

local CLOSING = "He lays it beside the notice, and looks from g to g for much longer than he "
  .. "needs to, because "
  .. "it is the only time that he will ever do this.\n\n“It was the knight,” he says. “The "
  .. "notice, the parrot, the bottle. He figured that if the story never ended, he might "
  .. "still get a turn in it. I'd have liked to hate him.” He opens the drawer marked "
  .. "CLOSED, puts in one thin folder, and slides it shut. “It made a good sound. I told the "
  .. "client they had my vote. What they did with the name was their business.”"

---@param self Entity
local function take_case(self)
  self.on_case = true
  the.forged_notice:move(self)
  award "hired_gannet"
end

---@param who Entity
---@return boolean
local function has_sample(who)
  for id in pairs(SAMPLES) do
    if who:has(id) then
      return true
    end
  end
  return false
end

---What he makes of being shown or given something.
---@param self Entity
---@param act Act
local function weigh_evidence(self, act)
  local id = act.noun.id
  local is_sample = SAMPLES[id]
  if self.won or not (is_sample or id == "forged_notice") then
    return false
  end
  act.actor:dismiss "dialogue"
  if not is_sample then
    report(OPENING)
    take_case(self)
  elseif self.on_case then
    report(CLOSING)
    moot.win(self)
  else
    return "“It was a swell clue,” he says. “All it needed was a crime. I wondered if anything "
      .. "had been pinned up in the square.”"
  end
  return true
end

thing "gannet" {
  is = "moot_member",
  location = "odd_office",
  name = "Gannet",
  words = "detective lew man hat raincoat mr",
  pronoun = "he",
  saved = { "on_case" },
  presence = "[Gannet](talk to Gannet), a detective, is here under a hat.",
  description = "A raincoat with a man in it somewhere. He does his own narration, which I've "
    .. "asked him not to.",
  greeting = "“The door opened,” says the man in the hat, “and trouble walked in, dripping on the "
    .. "lino.”\n\nI do that. I do the describing.\n\n“There was a whining noise from the "
    .. "ceiling. I ignored it.”",
  to_dog = "“The dog knew something,” says Gannet. “But it wasn't talking.”",
  idle = {
    "“Time passed,” says Gannet. I was about to say that.",
    "Gannet lifts the telephone to make sure that it is working, and puts it down fast in case he "
      .. "has missed a call.",
  },
  schedule = {
    period = 36,
    { at = 0, go = "odd_office" },
    { at = 12, go = "odd_alley", text = "“I had a lamp post to see,” says Gannet." },
    { at = 24, go = "odd_club" },
  },
  instead = { ["second_give second_show"] = weigh_evidence },

  dialogue = {
    start = {
      moot.by_stage {
        wanting = "“I asked what I could do for them,” says Gannet. “I tried to keep the begging "
          .. "out of it.”",
        won = "“One case, one result,” says Gannet. “Best record in the business.”",
        epilogue = "“It had stopped raining,” says Gannet. “It turned out the hat was green.”",
      },
      {
        "Will you come to the Moot?",
        "“They wanted me to vote for closing time. Me, that never opened. Nine years, and not so "
          .. "much as a missing cat. I said I'd think about endings when somebody brought me a "
          .. "case. Anything. A crooked notice would do.”",
        when = function(self)
          return not self.on_case
        end,
      },
      {
        "Somebody has forged this notice.",
        OPENING,
        when = function(self, who)
          return not self.on_case and who:has "forged_notice"
        end,
        effect = take_case,
        to = "end",
      },
      {
        "What do you need again?",
        "“Handwriting. From a tall, shiny party who comes running when you ring a bell, and has "
          .. "been waiting all his life to be asked for his autograph. I named no names.”",
        when = function(self, who)
          return self.on_case and not self.won and not has_sample(who)
        end,
      },
      {
        "I have a sample of handwriting.",
        CLOSING,
        when = function(self, who)
          return self.on_case and not self.won and has_sample(who)
        end,
        effect = moot.win,
        to = "end",
      },
      {
        "Why do you talk in the past tense?",
        "“It was a way of feeling that I'd got through the day.”",
        once = true,
      },
      {
        "So long.",
        "“They left,” says Gannet. You haven't yet. “They were about to.”",
        to = "end",
      },
    },
  },

  topics = {
    ["case/crime/notice/forgery/vote/moot/handwriting/sample"] = { to = "start" },
    ["aldous/knight"] = "“He had a smile like a new fridge. I wondered what he was keeping in it.”",
    ["parrot/bottle/letter/door"] = "“It stank, but it wasn't illegal. I needed something in "
      .. "writing.”",
    ["himself/gannet/rain"] = "“I was born at forty-six, in this chair, damp.”",
    ["neville/narrator"] = "“He couldn't think of a murder. He kept getting fond of the "
      .. "victim.”\n\nShe had an allotment.",
    ["paper/pages/dark lord/malcolm"] = "“They'd pinned it on the guy in the tower. I always "
      .. "liked the handwriting for it.”",
    ["clement/sword"] = "“The sword was clean.” “Not the groove,” says Clement.",
    ["nell/mavis/mungo/marshal/rudge"] = "“I'd tailed them all, for practice. Most of them waited "
      .. "for me at corners.”",
  },
  no_topic = "“It meant nothing to me. I wrote it down anyway.”",
  shown = {
    red_herring = "“It changed everything,” says Gannet. He thinks. “No, it didn't.”",
  },
  gifts = {
    red_herring = "“My first red herring.” His voice cracks. He files it with the milk.",
  },
  no_gift = "“It wasn't a clue. I'd have known. I'd dreamed about them.”",
}

deed "hired_gannet" { points = 2, title = "reporting a crime" }
deed "gannet_vote" { points = 5, title = "closing a case" }
