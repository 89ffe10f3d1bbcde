-- Neville in person, and the last conversation. What can be said at the end of it depends on
-- how kind and how honest the players have been.

local endings = require "endings"

-- What he remembers of each choice: the virtuous side, and then the other.
local MEMORIES = {
  { "goose", "You found the goose a home.", "You had the goose put in a pie." },
  { "tibbid", "You told Mrs Tibbid the truth.", "You told Mrs Tibbid that nobody could tell." },
  { "sphinx", "You owned up to the Sphinx.", "You let the Sphinx think you were a genius." },
  { "malcolm", "You let Malcolm be.", "You vanquished Malcolm, in his cardigan." },
  { "understudy", "You forgave Aldous.", "You showed Aldous up in front of everybody." },
  { "moot", "You told the Moot you didn't know.", "You promised the Moot a sequel." },
}

local function recollect()
  local sentences = {}
  for _, memory in ipairs(MEMORIES) do
    local choice = conscience.chose(memory[1])
    if choice ~= nil then
      sentences[#sentences + 1] = choice and memory[2] or memory[3]
    end
  end
  return "He turns back through his notes. “" .. table.concat(sentences, " ") .. "”"
end

local function judge()
  local kind, honest = conscience.has("mercy"), conscience.has("candour")
  if kind and honest then
    return "“So I think you'd tell me the truth, and I think I could stand it.”"
  elseif kind then
    return "“You're kind. You say what people need to hear. I could do with some of that.”"
  elseif honest then
    return "“You don't spare people. I suppose that's what I need.”"
  end
  return "“You get things done, don't you? Whatever's in the way.” He moves the red pen a little "
    .. "further from you."
end

---@param virtue "mercy"|"candour"
---@return Condition
local function with(virtue)
  return function()
    return conscience.has(virtue)
  end
end

person "neville" {
  location = "table_binder",
  name = "Neville",
  words = "gm game master man face jumper glasses chin fists",
  proper = true,
  pronoun = "he",
  presence = "[Neville](talk to Neville) has his chin on his fists, so as to be nearer your level.",
  description = "A man of forty-four in a green jumper, about the size of a hill. He has ink on "
    .. "his lip. He looks exactly like his voice.",
  greeting = "“Hello,” he says. It is strange to hear it in quotation marks.",
  to_dog = "He strokes you with the very tip of one finger. “We had one like you,” he says.",

  dialogue = {
    start = {
      function()
        return story.epilogue and endings[story.epilogue].afterwards
          or "“I know what you've come about,” says Neville. “I did try. You've seen how I tried.”"
      end,
      to = function()
        return story.epilogue and "end" or "why"
      end,
    },
    why = {
      "He straightens the biro.",
      {
        "Four thousand endings, Neville.",
        "“Some of them were all right. That was the trouble. I'd get to the last line and I could "
          .. "hear it. Chairs going back. Somebody saying *well*, and slapping their knees.”",
        once = true,
      },
      {
        "Everybody you cut has signed this.",
        "He reads the petition through a magnifying glass, name by name. “I thought they'd be "
          .. "angry,” he says. “They've put *best wishes*.”",
        once = true,
      },
      {
        "I've a note from the Thursday group.",
        "He reads it twice. Then he takes off his glasses and cleans them on the jumper, which can "
          .. "only make them worse.\n\n“They wanted to know how it came out,” he says. “I thought "
          .. "if I never told them, they'd have to come back.”",
        to = "verdict",
      },
      { "I need a minute.", "“Take as long as you like. Really.”", to = "end" },
    },
    verdict = {
      function()
        return recollect() .. "\n\n" .. judge() .. "\n\n{pause}“Go on, then. What do I do?”"
      end,
      {
        "Finish it. Then ring them up and start another.",
        when = function()
          return conscience.has("mercy") and conscience.has("candour")
        end,
        effect = endings.the_end.play,
        to = "end",
      },
      {
        "It never has to end. I'll be back next Thursday.",
        when = with("mercy"),
        effect = endings.continued.play,
        to = "end",
      },
      {
        "I have some notes.",
        when = with("candour"),
        effect = endings.notes.play,
        to = "end",
      },
      {
        "Give me the red pen.",
        when = function()
          return not conscience.has("mercy")
        end,
        effect = endings.red_pen.play,
        to = "end",
      },
      { "Let me think.", "He nods, and the draught nearly has you over.", to = "end" },
    },
  },

  topics = {
    ["ending/end/endings/paper/page/petition/note/thursday"] = { to = "start" },
    ["mugs/priya/alan/jo"] = "“I've still got all their numbers. I look at them sometimes.”",
    ["candles/birthday"] = "“It was only a forty-four. It's not one of the big ones.”",
    ["goose"] = "“I honestly don't know where that came from. I never wrote a goose.”",
    ["badger/side quest"] = "“He wanted to be asked how he was. That's the whole quest.”",
    ["mother/mum"] = "“She's known for years. She does the fan, with the biscuits.”",
    ["bryony/ranger/wolf"] = "“I owe that woman a wolf.”",
    ["twins/pell/mell/nell"] = "“I'm going to have another go at the third voice.”",
    ["tibbid/audrey/village"] = "“Thirty villagers. I've started a list.”",
    ["gerald/sphinx/marsh"] = "“I never rolled any of it, you know. I just like the noise.”",
    ["aldous/oddments/moot"] = "“I'd like to have been him. I think he'd have liked the pension.”",
    ["clement/sword"] = "“He's my dad, a bit.”",
    ["malcolm/malachar/dark lord"] = "“I left him up there all that time. And he *filed* them.”",
    ["himself/neville/pensions/jumper"] = "“There isn't a lot. I put it all in there.”",
  },
  no_topic = "“I'm better at it with the screen up,” he says.",
  gifts = {
    petition = { refuse = true, to = "start" },
    thursday_note = { refuse = true, to = "start" },
    biscuit_corner = "He takes it on a wet fingertip. “That's the first I've had,” he says.",
  },
  instead = {
    attack = "You hit him on the thumb. “Fair enough,” he says.",
    ["kiss pet"] = "You put your arms round as much of a knuckle as you can. He keeps very still.",
    thank = "“No,” he says. “No. Thank *you*.”",
  },
}
