-- The Marshal needs a last line, and only Neville can give her one. He must have stopped sulking,
-- which takes two other votes, and be told about the sweet peas behind the saloon.

local moot = require "moot"

local VOTES_TO_IMPROVISE = 2

local LAST_WORDS = "The sweet peas. Yes. {pause}Give me a second. No, I don't want a "
  .. "pencil.\n\nThe Marshal lies "
  .. "back. The shadow of the clock is across her face. She gets hold of your sleeve, and "
  .. "you bend down, and she says, {pause 1200}{type}“Keep pickin' 'em. They only flower if "
  .. "they think it's nearly over.”{/type}\n\n{pause}Her hand drops. Nobody moves. Then she "
  .. "opens one eye. “That's it,” she says. “That's the one. I'll save it for when I need "
  .. "it.” And she gets up, and beats the dust out of her hat. “You got my vote. Tell him "
  .. "he's good when he ain't tryin'.”"

---Asks Neville for the line.
---@param with_flowers boolean He has been put in mind of the sweet peas.
---@param who Entity
local function ask_neville(with_flowers, who)
  local marshal = the.marshal
  if marshal.won then
    say("I don't know where it came from. Don't make me look at it, it might go off.")
  elseif moot.votes() == 0 then
    say(
      "No. I haven't got my notes, and I didn't ask to come. Go and be nice to some of the "
        .. "others, since you're so keen."
    )
  elseif moot.votes() < VOTES_TO_IMPROVISE then
    say(
      "I can't just make things *up*. Not to order. {pause}Win one more of them round, and let me "
        .. "get my hand in."
    )
  elseif not with_flowers then
    say(
      "Right. “Tell them I, um. Avenge the, the cattle.” {pause}No. I don't know anything about "
        .. "her, that's the trouble. I only wrote the hat. If you found out what she cares "
        .. "about, you could TELL me about it."
    )
  elseif not who:sees(marshal) then
    say(
      "Oh. {pause}Oh, I think I've got something. Not here. Go back to her and tell me again, "
        .. "quick, before I improve it."
    )
  else
    who:dismiss "dialogue"
    report(LAST_WORDS)
    moot.win(marshal)
  end
end

local function plain_request(_, who)
  ask_neville(false, who)
end

local function inspired_request(_, who)
  ask_neville(the.marshal.found_out, who)
end

local function has_met_her()
  return the.odd_gulch:visited()
end

extend "narrator" {
  topics = {
    ["last words/last line/line/words/marshal/give line/neville line/neville words"] = {
      when = has_met_her,
      effect = plain_request,
    },
    ["sweet peas/peas/flowers/garden"] = {
      when = has_met_her,
      effect = inspired_request,
      secret = true,
    },
  },
  before = {
    ["second_show second_give"] = function(_, act)
      if act.noun == the.sweet_pea then
        ask_neville(true, act.actor)
        return true
      end
    end,
  },
}

interrupt "last_words" {
  answer = function(_, reply)
    local words = reply.line:gsub("^[Ss]ay ", ""):gsub("[%s.]+$", "")
    the.marshal.spare_words = words
    say(
      "She shuts her eyes and tries it. “{words},” she gasps, and goes limp. {pause}“Nope,” she "
        .. "says. “It's purty. But it's got to come from the fella that wrote me. You "
        .. "[ask Neville](ask Neville for last words).”",
      { words = words }
    )
    return true
  end,
}

thing "marshal" {
  is = "moot_member",
  location = "odd_gulch",
  name = "the Marshal",
  words = "dolores teague sheriff woman knees pocket words",
  pronoun = "she",
  saved = { "found_out", "spare_words" },
  presence = function(self)
    return self.won
        and "[The Marshal](talk to Marshal) is up and about, with her last words in her pocket."
      or "[The Marshal](talk to Marshal) lies in the middle of the street, dying."
  end,
  description = "Sixty, leathery, and shot in the waistcoat eight years ago. She has a "
    .. "magnificent hat. There is earth on her knees, and green twine in the holster where you "
    .. "would expect a gun.",
  to_dog = "“Don't you go diggin' back there,” says the Marshal. “Not that there's anything.”",
  idle = {
    "“It's gettin' dark,” says the Marshal. It is noon.",
    "The Marshal coughs weakly, and squashes a greenfly.",
  },
  schedule = {
    period = 40,
    { at = 0, go = "odd_backlot", text = "“Got some business out back,” says the Marshal." },
    { at = 25, go = "odd_gulch" },
  },
  details = {
    hat = "Dove grey, with a rattlesnake band, and a brim that has seen things. It goes on like "
      .. "that for a paragraph and a half.",
    ["holster/waistcoat bullet wound"] = "The hole has been neatly hemmed. The twine is the soft "
      .. "kind, that doesn't bruise a stem.",
  },
  instead = {
    shoot = "“Been done,” says the Marshal.",
    ["repair lift pull heal"] = "“Leave the bullet be. It's holdin' my watch chain.”",
  },

  dialogue = {
    start = {
      moot.by_stage {
        wanting = "“Come closer,” whispers the Marshal. “Tell 'em… tell 'em…” She waits. “That's "
          .. "all there is. He went to put the kettle on.”",
        won = "“Never felt better,” says the Marshal. “It's a great thing, knowin' you can go any "
          .. "time.”",
        epilogue = "“Ain't used 'em yet,” says the Marshal. “There's the second sowin' to get in.”",
      },
      {
        "Will you come to the Moot?",
        "“And vote for the end, with no last words? I'd go out on a row of dots. You get me a "
          .. "line, stranger, and I'll walk there.”",
        when = moot.is_wanting,
      },
      {
        "I could suggest something.",
        when = moot.is_wanting,
        effect = function(_, who)
          who:ask("last_words", {
            prompt = "“Shoot,” she says. “Sorry. Go ahead.” What should her last words be?",
          })
        end,
        to = "end",
      },
      { "Neville? She needs a line.", when = moot.is_wanting, effect = plain_request, to = "end" },
      {
        "Neville, think about the sweet peas.",
        when = function(self, who)
          return not self.won and (who:has "sweet_pea" or self:heard(who, "confessed"))
        end,
        effect = inspired_request,
        to = "end",
      },
      {
        "I've been behind the saloon.",
        "She is quiet for a bit. “Found one seed in the turn-up of my pants,” she says. “Musta "
          .. "fell off some other story. A body can't die *all* day.” She pulls the hat down. "
          .. "“He don't know. He never asked what I liked.”",
        id = "confessed",
        when = function(self)
          return self.found_out
        end,
        once = true,
      },
      {
        "What was wrong with mine?",
        function(self)
          return "“" .. escape(self.spare_words) .. "? I'm keepin' that for if I stub my toe.”"
        end,
        when = function(self)
          return self.won and self.spare_words
        end,
        once = true,
      },
      { "Hang on in there.", "“Ain't got the choice.”", to = "end" },
    },
  },

  topics = {
    ["last words/line/vote/moot/dying"] = { to = "start" },
    ["sweet peas/flowers/garden/saloon/twine/watering can/drips/knees"] = "“Don't know what you "
      .. "mean,” she says. “And they want pinchin' out at four inches.”",
    ["herself/marshal/hat"] = "“Dolores Teague. Two paragraphs, and one and a half was the hat.”",
    ["bullet/wound/shot"] = "“Fella named Black Jake. He brings soup, Wednesdays.”",
    ["neville/narrator"] = "“He can hear you, y'know. You can just ask him for things.”",
    ["aldous/knight"] = "“Came by to say there was no hurry.”",
    ["paper/pages/dark lord/malcolm"] = "“Four thousand last lines, and not one to spare for me.”",
    ["clement/sword"] = "She and Clement discuss blackfly for a while, in low voices.",
  },
  no_topic = "“Ain't got the breath,” she says, robustly.",
  gifts = {
    sweet_pea = {
      "“Good stem,” she says, before she can stop herself. “Don't show me. Show *him*.”",
      refuse = true,
    },
    flask = { "She sits up, drinks it, says “Obliged,” and resumes.", refuse = true },
  },
  no_gift = "“Can't take it with me.”",
}

deed "marshal_vote" { points = 5, title = "getting Neville to make something up" }
