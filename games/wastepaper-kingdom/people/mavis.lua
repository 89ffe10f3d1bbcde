-- Mavis needs to be out-argued. She holds that nothing is the better for ending, and cannot bear
-- anything left unfinished: so begin a joke, and decline to finish it.

local moot = require "moot"

local function can_joke(self)
  return self.joke_going and not self.won
end

local function joke_or_not(self)
  return can_joke(self) and "joke" or nil
end

local function on_jokes(self)
  if self.won then
    return "“I HAVE BEEN TELLING IT TO THE FRIDGE.”"
  end
  return self.joke_going and "“PROCEED.”"
    or "You can't think of one. Nobody ever can. They do comedy at the club off Rain Alley."
end

thing "mavis" {
  is = "moot_member",
  location = "odd_bridge",
  name = "Mavis",
  words = "robot android machine tin",
  pronoun = "she",
  saved = { "joke_going" },
  presence = "[Mavis](talk to Mavis), a robot, is here, finishing things off.",
  description = "Seven feet of brushed steel, with a bosom of dials. It stands for Mechanical "
    .. "Arguing something something System. She has asked me many times for the rest.",
  to_dog = "“WHO IS A GOOD DOG,” says Mavis. It troubles her. “WHO? IT IS NEVER STATED.”",
  idle = {
    "Somebody outside whistles most of a tune. Mavis goes rigid, and supplies the last note.",
    "Mavis finds a crossword with one clue left, and has to sit down until it is done.",
    "Mavis pushes a drawer the last quarter of an inch.",
  },
  schedule = {
    period = 44,
    { at = 0, go = "odd_bridge" },
    { at = 22, go = "odd_club", text = "“I AM GOING TO HEAR SOME MORE OF THOSE,” says Mavis." },
  },

  dialogue = {
    start = {
      moot.by_stage {
        wanting = "“YOU WANT MY VOTE,” says Mavis. “HERE IS MY POSITION. NOTHING IS IMPROVED BY "
          .. "ENDING. I HAVE NEVER WANTED ANYTHING TO END. SHOW ME OTHERWISE AND I WILL "
          .. "CONCEDE.”",
        won = "“I WAS WRONG,” says Mavis. “IT IS VERY ROOMY.”",
        epilogue = "“IT HAS STOPPED,” says Mavis, “AND I AM STILL THINKING ABOUT IT. NOBODY TOLD "
          .. "ME THAT THEY DID THAT.”",
      },
      {
        "This sentence is false.",
        "“TEN PENCE IN THE JAR, PLEASE.”",
        when = moot.is_wanting,
        once = true,
      },
      {
        "What about toothache?",
        "“I HAVE NO TEETH. IT SOUNDS LIKE COMPANY.”",
        when = moot.is_wanting,
        once = true,
      },
      {
        "Well, all good things must come to…",
        "“AN END,” says Mavis, very fast. A dial has swung into the red, and sinks slowly back. "
          .. "“THAT PROVES NOTHING. I KNEW HOW THAT ONE WENT.”",
        when = moot.is_wanting,
      },
      { "Would you like to hear a joke?", to = "joke", when = can_joke },
      { "I'll leave you to it.", "“TO WHAT? OH. IDIOM.”", to = "end" },
    },
    joke = {
      "You ask her what the difference is between a wizard and a final-salary pension.\n\n“I DO "
        .. "NOT KNOW,” says Mavis. All her dials lean forward. “WHAT IS THE DIFFERENCE?”",
      {
        "People still believe in wizards.",
        "“AH.” Every needle drops to rest. “HA. FOR A MOMENT THERE I WOULD HAVE SAID ANYTHING. I "
          .. "SHALL ERASE IT, SO AS TO ENJOY IT AGAIN.”",
        to = "end",
      },
      { "Oh, I think I'll leave it there.", to = "hanging" },
    },
    hanging = {
      "“YES, BUT WHAT IS THE DIFFERENCE.” A fan starts up inside her. “IS IT THE HAT. IT IS NOT "
        .. "THE HAT. THERE ARE NINE THOUSAND DIFFERENCES, WHICH ONE IS *FUNNY*.” There is a "
        .. "smell of hot dust. “FINISH IT.”",
      {
        "All right: people still believe in wizards.",
        "“THANK YOU. HA. THAT WAS CLOSE. I NEARLY CONTRADICTED MYSELF.” She erases it, with a "
          .. "small shudder of pleasure.",
        to = "end",
      },
      {
        "Why? Would it be improved by ending?",
        "Mavis opens her mouth. It stays open while, one after another, all the lights on the "
          .. "flight deck go out.\n\n“YES,” she says, in quite a small capital.\n\nYou tell "
          .. "her. She is silent, and then makes a noise like a cutlery drawer going "
          .. "downstairs. “IT WAS ALL *FOR* THAT,” she says. “THE FRONT PART WAS FOR THE BACK "
          .. "PART. OH, THAT POOR MAN. ELEVEN YEARS OF FRONT. I CONCEDE.”",
        when = moot.is_wanting,
        effect = moot.win,
        to = "end",
      },
    },
  },

  topics = {
    ["joke/jokes/wizard/pension/riddle"] = { on_jokes, to = joke_or_not },
    ["vote/moot/ending/endings/argument"] = { to = "start" },
    ["letter/negatives/noes/anstruther/rudge/captain"] = "“CANNOT, NOT, UNWILLING, REFUSE. SHE HAD "
      .. "ME CHECK IT. FOUR. IT IS THE MOST PASSIONATE DOCUMENT I HAVE EVER PARSED.”",
    ["herself/mavis/robot"] = "“I WAS BUILT TO TELL THE CAPTAIN THE ODDS. THERE WAS NO CAPTAIN. "
      .. "THE ODDS OF THAT WERE LOW.”",
    ["brackets/labels/bracket"] = "“I AM NOT BOTHERED BY THEM. I SIMPLY CANNOT REST, OR SEE.”",
    ["paradox/jar"] = "“IT IS FOR THE CHRISTMAS OUTING.”",
    ["aldous/knight"] = "“HE CAME THIS MORNING TO TELL ME HOW RIGHT I WAS. HE LEANED ON MY DOOR "
      .. "UNTIL IT BENT.”",
    ["bobbin/comic"] = "“I DO NOT LET HIM IN. HE ONCE SAID *KNOCK KNOCK* AND WAS CALLED AWAY.”",
    ["neville/narrator/paper/pages"] = "“FOUR THOUSAND UNFINISHED SENTENCES. I TRY NOT TO LOOK "
      .. "DOWN.”",
    ["dark lord/malcolm"] = "“SOUND FILING.”",
    ["clement/sword"] = "“A FELLOW APPLIANCE.”",
  },
  no_topic = "“INSUFFICIENT INTEREST.”",
  shown = {
    joke_card = { "You keep your thumb over the back.", to = joke_or_not },
    love_letter = "“FOUR NEGATIVES,” says Mavis, and fans herself. “IT IS A YES.”",
  },
  gifts = {
    joke_card = {
      "She'd only turn it over. You read it out instead.",
      refuse = true,
      to = joke_or_not,
    },
  },
  no_gift = "“I HAVE NOWHERE TO PUT IT THAT IS NOT A FAN.”",
  instead = { switch_off = "“THAT IS A BROOCH.”" },
}

verb "talk" { "argue/debate/reason with [noun speaker]" }

verb "tell_joke" {
  "joke",
  "tell joke",
  "tell a/the joke",
  "tell joke to [noun speaker]",
  "tell a/the joke to [noun speaker]",
  "tell [noun speaker] joke",
  "tell [noun speaker] a/the joke",
  run = function(act)
    if act.actor:sees "mavis" and (act.noun or the.mavis) == the.mavis then
      say(on_jokes(the.mavis))
      if can_joke(the.mavis) and not act.actor.dog then
        the.mavis:converse(act.actor, "joke")
      end
      return
    end
    return the.mavis.joke_going
        and [[You do the one about the pension. {pause}It's all in the timing. Save it for
          somebody who really needs to know.]]
      or "Oh, I love jokes. {pause}No, it's gone, hasn't it? They do."
  end,
}

deed "mavis_vote" { points = 5, title = "not finishing a joke" }
