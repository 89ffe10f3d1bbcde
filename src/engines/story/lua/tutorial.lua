-- An opt-in tutorial that coaches a newcomer in whatever story they are playing.
local common = require "toybox.story.common"

phrases {
  tutorial_offer = "*New to this kind of game? The* [tutorial](tutorial) *takes a minute, "
    .. "and you can play as you learn.*",
  tutorial_look = "**Tutorial:** You play by typing short commands. Try {try} to see "
    .. "where you are.",
  tutorial_examine = "**Tutorial:** Things repay a closer look. Try {try}.",
  tutorial_take = "**Tutorial:** What you can carry may come in useful. Try {try}.",
  tutorial_inventory = "**Tutorial:** To see what you have, try {try}, or just I.",
  tutorial_talk = "**Tutorial:** People know things. Try {try}.",
  tutorial_go = "**Tutorial:** You get about by typing a direction. Try {try}.",
  tutorial_done = "**Tutorial:** That is all you need. UNDO takes back a mistake, and "
    .. "[HELP](help) and [HINT](hint) are always there.",
  tutorial_off = "The tutorial is off. Type TUTORIAL if you want it back.",
}

---@param command string
---@param wanted fun(item: Entity): any
---@return fun(pupil: Entity): string?
local function with_something(command, wanted)
  return function(pupil)
    local item = common.filter(pupil:scope(), function(other)
      return other ~= pupil and wanted(other) and not common.carrier(other)
    end)[1]
    return item and command .. " " .. item:get "name"
  end
end

---Each has a command to suggest, and is passed over where there is nothing to try it on.
---@type {verb: string, example: string|fun(pupil: Entity): string?}[]
local LESSONS = {
  { verb = "look", example = "look" },
  {
    verb = "examine",
    example = with_something("examine", function(item)
      return item.description
    end),
  },
  {
    verb = "take",
    example = with_something("take", function(item)
      return not (item.fixed or item.scenery or item.animate or item.part or item.distant)
    end),
  },
  { verb = "inventory", example = "inventory" },
  {
    verb = "talk",
    example = with_something("talk to", function(item)
      return item.dialogue
    end),
  },
  {
    verb = "go",
    example = function(pupil)
      local way = common.filter(pupil:place():exits(pupil), function(exit)
        return exit.to
      end)[1]
      return way and way.direction
    end,
  },
}

extend_component "player" { kept = { "lesson", "tutorial_offered" } }

---@param pupil Entity
---@param from integer
local function teach(pupil, from)
  for index = from, #LESSONS do
    local lesson = LESSONS[index]
    local example = common.text(lesson.example, pupil)
    if example then
      pupil.lesson = index
      return pupil:tell(
        phrase("tutorial_" .. lesson.verb, { try = common.link(escape(example:upper()), example) })
      )
    end
  end
  pupil.lesson = nil
  pupil:tell(phrase "tutorial_done")
end

on("action", function(act)
  local lesson = act.actor.player and LESSONS[act.actor.lesson]
  if lesson and lesson.verb == act.verb and not (act.arriving or act.implicit) then
    teach(act.actor, act.actor.lesson + 1)
  end
end)

on("command", function(pupil, line, understood)
  if not understood and line:find "%S" and not pupil.tutorial_offered and not pupil:asked() then
    pupil.tutorial_offered = true
    pupil:tell(phrase "tutorial_offer")
  end
end)

verb "tutorial" {
  "tutorial",
  "tutorial on",
  meta = true,
  help = "TUTORIAL coaches you through your first few commands, and TUTORIAL OFF stops it.",
  run = function(act)
    act.actor.tutorial_offered = true
    teach(act.actor, act.actor.lesson or 1)
  end,
}

verb "tutorial_off" {
  "tutorial off/stop",
  "stop/end/skip tutorial",
  meta = true,
  run = function(act)
    act.actor.lesson, act.actor.tutorial_offered = nil, true
    return phrase "tutorial_off"
  end,
}
