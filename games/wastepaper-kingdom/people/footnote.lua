-- The Footnote goes wherever the asterisk does, and says what has been left out of anything that
-- the asterisk is put on. A thing may have a `footnote` of its own.

local NOTES = {
  ibid = "In love with the previous visitor.",
  clement = "Frightened of worms. Has never told anyone.",
  narrator = "Having the best night he's had in years.",
  neville = "Will be all right.",
  footnote = "See footnote. See footnote. See footn— please take it off.",
  petition = "Two of them signed twice.",
  thursday_note = "No corrections.",
  last_door = "Never actually locked.",
  elf_lore = "Originally ninety.",
  card_index = "Does not list itself under I. Does under M, for *me*.",
  appendix_turnstile = "Would have liked to be a roundabout.",
  reader_forms = "Go straight into a sack.",
  darlings = "He visits.",
  struck_bridge = "Nothing wrong with it. It just led somewhere.",
  camp_ulf = "Big Alan still has the figure. It's on his desk.",
  camp_wizard = "Other Alan has the next six Thursdays free.",
  camp_moth = "The baby is ten, and wants to know what a d20 is for.",
  camp_sister = "Priya has typed *hello stranger* twice this year, and deleted it.",
}

local NOTHING_TO_ADD = { "Sic.", "Citation needed.", "Broadly true.", "Not to scale." }

---@param subject Entity
---@return Text
local function note_on(subject)
  if subject.player then
    return subject.dog and "Good." or "Could have gone home an hour ago. Hasn't."
  elseif subject.page then
    return "He cried at this one."
  end
  return subject.footnote_text or NOTES[subject.id] or NOTHING_TO_ADD[math.random(#NOTHING_TO_ADD)]
end

---@param act Act
---@return Markup
local function annotate(act)
  local subject = act.second
  the.footnote:move(act.actor:place())
  if subject.qualify then
    return "{Actor} press{es} the asterisk on after the last word. " .. subject:qualify()
  end
  return "{Actor} hold{s} the asterisk to {second}, and the Footnote skids to a halt "
    .. "underneath. “\\*"
    .. note_on(subject)
    .. "”"
end

extend "asterisk" {
  before = {
    ["put_on put_in tie use throw annotate"] = function(self, act)
      if
        act.second
        and act.actor:has(self)
        and not (act.verb == "put_in" and act.second.container)
      then
        return annotate(act)
      end
    end,
  },
}

verb "annotate" {
  "stick/add/pin/press/hold [noun held] on/to/onto/after/against [second]",
  "put/place [noun held] after/against [second]",
  run = function(act)
    try("put_on", act.noun, act.second)
  end,
}

creature "footnote" {
  is = "speaker",
  location = "appendix_a",
  name = "Footnote",
  words = "creature small voice pest feet",
  presence = "The [Footnote] is underfoot.",
  description = "About the size of a bun, in a smaller typeface than everything else. It is mostly "
    .. "feet. It keeps glancing up, in the hope of an asterisk.",
  chatter = function()
    return the.asterisk.aloft
        and "“\\*Would kill for an asterisk,” it says. “\\*Figuratively. \\*There's one on a hat.”"
      or "“\\*Put it on something,” it begs. “\\*Anything. \\*A wall.”"
  end,
  to_dog = "It smells your foot, and you smell all of it. “\\*Friend,” it says.",
  scent = "Ink and toast crumbs. Its trail goes north, again and again, to the foot of one wall.",
  topics = {
    ["asterisk/star/hat"] = "“\\*Appendix G, top shelf. \\*Put it on things. \\*Oh, go on.”",
    ["wall/z/appendix z/ending"] = "It goes red, and points to where an asterisk would have to be.",
    ["itself/footnote"] = "“\\*Used to be a whole chapter.”",
    ["ibid/librarian"] = "“\\*Ask her something nice first.”",
    ["neville/narrator"] = "“\\*Puts everything he means at the bottom, in small.”",
  },
  no_topic = "“\\*Beyond the scope of the present work.”",
  instead = {
    take = "It slips through your fingers to the bottom of the room. It can't help it.",
    ["pet kiss touch"] = "It purrs, in eight point.",
    ["kick attack"] = "“\\*Ow,” it says, in advance, and you haven't the heart.",
    bark = function()
      if the.final_wall.qualified or not the.appendix_turnstile.released then
        return "“\\*Woof,” it explains."
      end
      the.final_wall:qualify()
      return "It bolts north with its feet in a blur. There is a distant bump, a squeak of "
        .. "“\\*Except Z!” and a fall of plaster. It comes back white."
    end,
  },
}

-- It keeps up with the asterisk inside the library. Elsewhere it comes only when it is needed.
on("command", function(who)
  local footnote, here = the.footnote, who:place()
  if not here or not who:has("asterisk") or footnote:place() == here then
    return
  elseif who:within("appendices") then
    footnote:move(here)
    here:emit("The Footnote patters in after the asterisk.")
  else
    footnote:move("appendix_a")
  end
end)
