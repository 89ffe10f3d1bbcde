-- The end of the alphabet. A wall denies that there is an Appendix Z, until it is given an asterisk
-- and the Footnote corrects it. The door behind wants the petition and the Thursday group's note.

quest "way_out" {
  title = "Appendix Z",
  text = "The way out of the story is at the very back of it.",
  points = 5,
  begins = function()
    return the.appendix_a:visited()
  end,
  objectives = {
    {
      "find",
      "Find the last appendix",
      when = function()
        return the.appendix_z:visited()
      end,
    },
    {
      "open",
      "Bring the door a word from the town, and a word from the moor",
      needs = "find",
      when = function()
        return the.last_door.satisfied
      end,
    },
  },
}

room "appendix_y" {
  region = "appendices",
  name = "Appendix Y: Yeasts",
  description = function()
    return "A corridor of [jars], each gently rising. It ends at a [wall] of fresh plaster, with "
      .. "an [inscription]: THERE ARE NO FURTHER APPENDICES. "
      .. (the.final_wall.qualified and "Under that, an [opening](north) leads north. " or "")
      .. "The Index is [south](south)."
  end,
  first = "And that's the lot! Twenty-five letters. Shall we go back?",
  south = "appendix_index",
  north = {
    to = "appendix_z",
    when = function()
      return the.final_wall.qualified
    end,
    refusal = "There are no further appendices. It says so, without any qualification.",
  },
  smell = "Like the inside of a loaf.",
  sound = "Blip. {pause}Blip.",
  scent = "Under the wall, a thread of air: furniture polish, and custard creams.",
  details = {
    ["jars/jar yeasts yeast corridor"] = {
      "Sixty regional yeasts. I'll be honest, I could see Z coming and I was slowing down.",
      salience = 1,
      instead = { ["open take eat taste"] = "Don't wake that one. It's had a village." },
    },
    index = { "It's back down the corridor.", leads = "south" },
  },

  scenery "final_wall" {
    name = "wall",
    words = "plaster inscription statement sentence words space opening",
    saved = { "qualified" },
    leads = "north",
    description = function(self)
      return self.qualified and "It has been corrected, and has an opening in it to match."
        or "THERE ARE NO FURTHER APPENDICES. It is a very flat statement. After the last word "
          .. "there is a small space, where a more honest wall would have an asterisk."
    end,
    sound = "A fridge.",
    qualify = function(self)
      if self.qualified then
        return "“\\*See door,” says the Footnote."
      end
      self.qualified = true
      award "found_z"
      return "The Footnote takes a breath so deep that it rises off the floor.\n\n“\\*Except "
        .. "Z.”\n\n{pause}The wall can't very well argue. With a cough of plaster it develops an "
        .. "opening, to the [north](north). I *fed* that thing."
    end,
    instead = {
      ["attack push kick pry cut"] = "It's a statement. You can't knock it down, you can only "
        .. "qualify it.",
      ["search rub dig"] = "The only gap in it is after the last word, and about the size of "
        .. "a star.",
      knock = "It sounds hollow. {pause}Lots of solid things do.",
      write = "A drawn one won't do. The Footnote only comes for the real thing.",
    },
  },
}

deed "found_z" { points = 5, title = "qualifying a wall" }

-- What the door asks for, and what is said when that alone is missing.
local REFERENCES = {
  {
    id = "petition",
    lacking = "The door reads the Thursday group's note, and goes quiet. But it still wants to "
      .. "hear from those who were cut: that's the Moot, in Oddments.",
  },
  {
    id = "thursday_note",
    lacking = "The door accepts the petition. It still wants to hear from those who played. They'd "
      .. "be out on the moor, east of the quay. I'd rather you didn't.",
  },
}

---Opens the door if both papers are in the room, whoever has them.
---@return Markup? refusal
local function present_references()
  local missing = {}
  for _, reference in ipairs(REFERENCES) do
    if not the[reference.id]:within("appendix_z") then
      missing[#missing + 1] = reference
    end
  end
  if #missing > 0 then
    return #missing == 1 and missing[1].lacking
      or "It wants two references, and you've none. Try the Moot in Oddments, and the moor east of "
        .. "the quay. Or don't. We could do the yeasts."
  end
  the.last_door.satisfied = true
  report(
    "{Actor} hold{s} up the petition, and then the note. The door takes its time over both.\n\nI "
      .. "only put that rule in because I was sure that nobody could get them. I thought they all "
      .. "{typo hated}had other things on. {pause}There is a click, and a slice of yellow light "
      .. "falls across the floor from the [north](north). Give me a minute. I haven't tidied."
  )
end

---@return Markup|true
local function try_door()
  return the.last_door.satisfied and "It's open. It's only [north](north)."
    or present_references()
    or true
end

room "appendix_z" {
  region = "appendices",
  name = "Appendix Z",
  description = "There are no books here. Three great steel [rings] come up through the floor and "
    .. "curve away overhead, and between them, to the [north](north), is an ordinary [door] with a "
    .. "[card] pinned to it. The yeasts are [south](south).",
  south = "appendix_y",
  north = {
    to = "table_edge",
    when = function()
      return the.last_door.satisfied
    end,
    refusal = "The door is shut.",
  },
  sound = "My voice, but twice: once from all round you, and once, smaller, from behind the door.",
  scent = "A kitchen! A KITCHEN.",
  details = {
    ["rings/ring steel binder"] = "They hold the world together. Mind your fingers.",
    ["card/notice references"] = "TO END THE STORY, PRESENT TWO REFERENCES: ONE FROM THOSE WHO "
      .. "WERE CUT, AND ONE FROM THOSE WHO PLAYED.",
    ["yeasts/yeast"] = { "They'll keep.", leads = "south" },
  },
  before = {
    go = function(_, act)
      if act.direction == "north" and not the.last_door.satisfied then
        return present_references()
      end
    end,
  },

  scenery "last_door" {
    name = "ordinary door",
    words = "handle hook lock",
    saved = { "satisfied" },
    leads = "north",
    description = "White gloss, with a hook on the back for coats. I couldn't think what the last "
      .. "door in the world would look like, so I looked up.",
    instead = {
      ["open unlock knock push pull"] = try_door,
      ["second_show second_give second_use second_put_on second_put_under"] = try_door,
      ["pick_lock attack pry kick"] = "Not this one. Please. It's the only thing I've asked.",
      look_under = "Lino.",
    },
  },
}

verb "show" { "present [noun held] to [second]" }

clement_remarks {
  appendix_y = "“That plaster's not a week old,” says Clement. “He heard us coming.”",
  appendix_z = "“Headland,” says Clement. “It's the bit at the end where you turn round. You can't "
    .. "plough without one.”",
}
