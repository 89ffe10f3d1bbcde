-- The Sphinx allows each person one guess at a riddle that cannot be guessed, and then gloats the
-- answer. UNDO takes back the guess but not `let_slip`, which is kept. In company a friend can
-- use their own guess, and Nan Sedge has a bottle for anybody who has played on.

local RIDDLE = {
  pattern = "What <morning> in the morning, <noon> at noon, and <night>?",
  morning = { "has nine legs", "is mostly brown", "goes uphill", "smells of pennies" },
  noon = { "belongs to a dentist", "cannot be posted", "is twice as wide", "faces Norway" },
  night = { "is never seen again", "comes off in the wash", "has to be let out at night" },
}
local SORTS = { "second-best", "borrowed", "disappointing", "left-handed", "municipal" }
local OBJECTS = { "colander", "trombone", "ottoman", "gazebo", "spatula", "barometer", "hassock" }

deed "riddle" { points = 8, title = "having been going to be right" }

---@param self Entity
---@return string
local function solution(self)
  return ("a %s %s"):format(self.sort, self.object)
end

---@param self Entity
local function is_known(self)
  return self.let_slip == solution(self)
end

---@param self Entity
---@param who Entity
local function gloat(self, who)
  local again = is_known(self)
  self.guessed[who.id], self.let_slip = true, solution(self)
  self:emit(
    [[“*Wrong!*” She drums her paws. “Oh, I shouldn't. I never do. It's **{answer}**! Isn't it
      obvious, once you know? And now you do know, and you've had your go, and I bet you wish you'd
      never spoken.”]],
    { answer = solution(self) }
  )
  self:emit(
    again and "She frowns. “Did I say that before?”"
      or "{pause}Oh, what a shame. I'm just going to put my rubber here, where we can both see it."
  )
end

---@param self Entity
local function concede(self)
  self.beaten = true
  award "riddle"
end

local function has_moved()
  return conscience.chose "sphinx" ~= nil
end

local function is_wondering()
  return not has_moved()
end

---@param honest boolean
---@return fun(self: Entity, who: Entity)
local function explain(honest)
  return function(_, who)
    conscience.decide("sphinx", honest)
    if not honest then
      the.sphinx_laurels:move(who)
    end
  end
end

marsh_room "marsh_steps" {
  region = "marsh_maze",
  name = "The Foot of the Steps",
  called = "the Sphinx",
  scene = [[The marsh ends at a [crag], where [steps] go [up](up) towards the [tower]. Beside them
    is a [plinth] with the [rules] cut into it. The stone all round is covered in grey [crumbs].]],
  up = {
    to = "tower_foot",
    when = has_moved,
    refusal = [[A paw the size of a sofa comes down across the steps. “[Riddle](talk to Sphinx)
    first.”]],
  },
  sound = "A purr, with a smirk in it.",
  scent = "CAT. The biggest there has ever been. You decide to be professional.",
  details = {
    ["steps/crag stairs"] = { "Ninety-one of them. I rolled that too.", leads = "up" },
    tower = { "It looms. I've been told I overuse that, but it does.", distant = true },
    ["rubber/eraser"] = {
      "It's shaped like a strawberry. Say UNDO, and I'll use it.",
      distant = "It's on my side of the screen. You only have to say UNDO.",
    },
    ["plinth/rules stone"] = {
      [[ONE GUESS EACH, EVER. WHAT IS DONE CANNOT BE UNDONE. Somebody has added, in biro, *can*.]],
      text = [[ONE GUESS EACH, EVER. WHAT IS DONE CANNOT BE UNDONE. Somebody has added, in biro,
        *can*.]],
    },
    ["crumbs/crumb"] = [[India rubber. When I was testing this bit I had to UNDO a good
      deal.]],
  },
  instead = {
    say = function(_, act)
      local sphinx, who = the.sphinx, act.actor
      if sphinx.beaten or act.noun and act.noun ~= sphinx or not sphinx:heard(who, "riddle") then
        return false
      elseif sphinx:has_refused(who) then
        sphinx:converse(who, "spent")
      elseif act.topic:lower():find(sphinx.object, 1, true) then
        sphinx:converse(who, "right")
      else
        who:dismiss "dialogue"
        gloat(sphinx, who)
      end
      return true
    end,
  },
}

verb "say" { "guess [topic]" }

-- The answer typed by itself is no command, but it is plain what was meant.
on("not_understood", function(who, line)
  local sphinx = the.sphinx
  if who:sees(sphinx) and not sphinx.beaten and line:lower():find(sphinx.object, 1, true) then
    return ("Ooh. Out loud, though. [Say it](say %s)."):format(sphinx.object)
  elseif sphinx:in_conversation() and who:sees(sphinx) and not sphinx.beaten then
    return "If that's your guess, put SAY in front of it. I'd hate you to use it up by accident."
  end
end)

person "sphinx" {
  location = "marsh_steps",
  name = "Sphinx",
  words = "cat lion paw paws nose wing lips",
  pronoun = "she",
  saved = { "riddle", "sort", "object", "beaten", guessed = {} },
  kept = { "let_slip" },
  start = function(self)
    self.riddle = compose(RIDDLE.pattern, RIDDLE)
    self.sort, self.object = pick(SORTS), pick(OBJECTS)
  end,
  has_refused = function(self, who)
    return self.guessed[who.id] and not self.beaten
  end,
  presence = function()
    return has_moved() and "The [Sphinx](talk to Sphinx) has drawn in her paws to let you by."
      or "The [Sphinx](talk to Sphinx) lies across the bottom step, bursting with something."
  end,
  description = [[A lion as far as the neck, and from there on the girl who always had her hand up.
    Her lips move slightly. She is saying the answer to herself, for the pleasure of it.]],
  to_dog = "“No,” says the Sphinx. “It is not ‘woof’. I shan't count that.”",
  opening = function(self, who)
    return has_moved() and "afterwards"
      or self.beaten and "how"
      or self:has_refused(who) and "spent"
      or "start"
  end,

  dialogue = {
    start = {
      function(self)
        return is_known(self)
            and [[“Halt, and…” She peers at you. “Haven't we just done this? I've come over all
              familiar.”]]
          or [[“Halt, and be riddled! One guess each, ever. Nobody has got it yet, and I've *so*
            enjoyed telling them.”]]
      end,
      to = "riddle",
    },
    -- UNDO brings back these very choices, so none of them can depend on what is kept.
    riddle = {
      function(self)
        return ("She shuts her eyes. “*%s*”"):format(self.riddle)
      end,
      { "Is it Man?", effect = gloat, to = "end" },
      { "Is it Time?", effect = gloat, to = "end" },
      {
        "I know this one.",
        to = function(self)
          return is_known(self) and "known" or "bluff"
        end,
      },
      { "I'll come back to you.", "“It won't help,” she says warmly.", to = "end" },
    },
    bluff = {
      [[You open your mouth, and find that you don't. Nobody could. You would have to have been
        told.]],
      to = "riddle",
    },
    known = {
      "“You can't,” says the Sphinx, rubbing her temple. “Why do I feel as if you can?”",
      {
        function(self)
          return ("The answer is %s."):format(solution(self))
        end,
        to = "right",
      },
      { "On second thoughts…", to = "end" },
    },
    spent = {
      reachable = true,
      function(self)
        return ([[“You've *had* your go. It was %s. I could say it all day.”

      You could UNDO back to before you guessed. If that's a long way, or there are several of you,
      I believe the witch keeps something.]]):format(solution(self))
      end,
      to = "end",
    },
    right = {
      "“Wr—” says the Sphinx. {pause 1200}A small piece falls off her nose.",
      effect = concede,
      to = "how",
    },
    how = {
      modal = true,
      to = "end",
      [[“How?” she says. “It doesn't even *work*. I've this feeling that I told you, and I know I
        never, and I get it more and more, and I've been wondering whether I'm going peculiar.” From
        under one wing she draws a wreath of golden laurels. “These are for a true genius, if one
        came. Is that what it is? I'd like to know.”]],
      {
        "You told me. I took my guess back and had another go.",
        [[“I *did* say it!” She sags with relief. “I'm not peculiar. I'm just insufferable.” She
          puts the laurels away, and moves her paws off the steps. “You didn't have to tell me that.
          Go [up](up), you little cheat.”]],
        when = is_wondering,
        effect = explain(true),
        to = "end",
      },
      {
        "I am simply a genius.",
        [[“Yes,” she says. “Yes, it must be that. Then it's just me.” She sets the laurels on your
          head, and they feel wonderful. As you look [up](up) the steps she is counting something on
          her claws, and getting a different number each time.]],
        when = is_wondering,
        effect = explain(false),
        to = "end",
      },
    },
    afterwards = {
      reachable = true,
      function()
        if story.epilogue then
          return "“So *that's* how it came out,” says the Sphinx. “I'd never have guessed.”"
        end
        return conscience.chose "sphinx"
            and [[“I'm working on a new one,” she says. “I shan't tell you the answer. It's a
              whisk.”]]
          or "“Have we met?” she says. “Don't be polite. I can't go by how it feels any more.”"
      end,
      to = "end",
    },
  },

  topics = {
    ["riddle/question/guess"] = {
      to = function(self, who)
        return self:get("opening", who)
      end,
    },
    ["answer/clue/hint"] = [[“I never tell. Not until you've got it wrong, and then wild horses
    couldn't stop me.”]],
    ["undo/deja vu/crumbs/rules/rubber"] = [[“Now and then everything goes rubbery and it's a minute
    ago. I expect it's the damp.”]],
    ["herself/sphinx"] = "“I used to do the one about legs, but it got about.”",
    ["gerald/monster"] = "“He guessed ‘Is it my house?’ I very nearly gave it to him.”",
    ["nan/sedge/witch"] = [[“She knew the answer before I asked, and had to pretend. We don't
      speak.”]],
    ["paper/pages/litter"] = [[“What has four thousand last lines and no end? {pause}That isn't one
      of mine. I don't know why I said it.”]],
    ["dark lord/malachar/malcolm/tower"] = "“He has a season ticket.”",
    ["neville/narrator/gm"] = [[“He rolled the question and the answer on different tables. We don't
    discuss it.”]],
    ["@clement"] = [[“Is it a turnip?” says Clement. “Luggage doesn't get a guess,” says the
      Sphinx.]],
  },
  no_topic = "“I ask the questions. Question.”",
  no_gift = "“I can't be bribed. I've nowhere to put things.”",
  instead = {
    ["attack kick climb push"] = [[She is forty tons of sandstone, and says “Wrong” without looking
    round.]],
    ["pet kiss"] = "Her back leg starts to go. “That is not a guess,” she says.",
    dodge = "You tiptoe round to the left. The paw is there first, and has been for some time.",
    bribe = "“I can't be bribed. I've nowhere to put things.”",
    bark = "All the way down her back, the sandstone stands on end.",
  },
}

thing "sphinx_laurels" {
  is = "clothing",
  name = "golden laurels",
  words = "wreath laurel",
  plural = true,
  worn = true,
  bonus = { wits = 2, charm = 1 },
  description = [[Solid gold, and inscribed FIRST TIME. They pinch a little when you think about
    it.]],
}
