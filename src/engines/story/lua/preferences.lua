-- The smaller out-of-world verbs.
local common = require "toybox.story.common"

phrases {
  verbose = "Places will be described in full every time.",
  brief = "Places will be described in full only the first time, or when you LOOK.",
  transcript = "There is nothing to switch on: every word is kept as you play, and you "
    .. "can scroll back through it.",
  pronouns = "Just now, {list}.",
  pronouns_none = "IT, HIM, HER and THEM don't mean anything yet.",
  version = "**{title}**{version}, a story for Toybox.",
  time = "It has been {turns} since you began.",
}

extend_component "player" { kept = { "brief" } }

---@param brief boolean
---@return fun(act: Act): Markup
local function set_brief(brief)
  return function(act)
    act.actor.brief = brief
    return phrase(act.verb)
  end
end

verb "verbose" { "verbose/long", meta = true, run = set_brief(false) }
verb "brief" { "brief/superbrief/short", meta = true, run = set_brief(true) }
verb "transcript" {
  "transcript/script",
  "transcript/script on/off",
  meta = true,
  run = common.phrased "transcript",
}

verb "pronouns" {
  "pronouns/nouns",
  meta = true,
  run = function(act)
    local meanings, meant = {}, act.actor:pronouns()
    for _, word in ipairs { "it", "him", "her", "them" } do
      if meant[word] and meant[word][1] then
        meanings[#meanings + 1] = ("%s means %s"):format(word:upper(), list(meant[word], "the"))
      end
    end
    return meanings[1] and phrase("pronouns", { list = common.join(meanings) })
      or phrase "pronouns_none"
  end,
}

local function tell_version()
  say(phrase "version", {
    title = story.title or "Untitled",
    version = story.version and ", version " .. story.version or "",
  })
end

verb "version" { "version", meta = true, run = tell_version }

verb "about" {
  "about/credits/info/author/amusing",
  meta = true,
  run = function(act)
    tell_version()
    common.say(story.about, story, act.actor)
    common.say(story.credits, story, act.actor)
  end,
}

verb "time" {
  "time",
  ticks = false,
  run = function()
    return phrase("time", { turns = common.counted(story.turns, "turn") })
  end,
}
