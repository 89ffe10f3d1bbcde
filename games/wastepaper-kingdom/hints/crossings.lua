hint "hint_stet" {
  title = "How do I cross the cancelled bridge?",
  where = "crossings",
  when = function()
    return the.crossings_beck:visited()
  end,
  solved = function()
    return the.struck_bridge.stands
  end,
  "One thing on the moor has been crossed out and is still solid. I'd had second thoughts.",
  "Look at what is under the thorn tree. Where have you seen more of those?",
  "Take the full stops from the shore, and PUT THE STOPS UNDER THE BRIDGE.",
}

---Declares the hint for one of the four sentences.
---@param id string
---@param definition Definition
local function sentence_hint(id, definition)
  definition.where = "crossings"
  definition.when = function()
    return the.crossings_camp:visited()
  end
  definition.solved = function()
    return the[id].finished
  end
  hint("hint_" .. id)(definition)
end

sentence_hint("camp_ulf", {
  title = "What was Ulf going to say?",
  "I know what they were going to say. {pause}I suppose I never actually looked at them.",
  "What is he scowling at?",
  "EXAMINE THE BOWL, and then TALK TO ULF and finish his sentence.",
})

sentence_hint("camp_moth", {
  title = "What was Moth going to say?",
  "She never wore yellow.",
  "The wool leads to whatever she is doing under her cloak.",
  "PULL THE WOOL, and then TALK TO MOTH.",
})

sentence_hint("camp_wizard", {
  title = "What was Nalarehto going to say?",
  "He was pointing at his map. It has blown north, onto the tarn.",
  "The tarn is correction fluid, and too wet to walk on. How did you always dry it?",
  "BLOW ON THE TARN, READ THE MAP, and go back and TALK TO NALAREHTO.",
})

sentence_hint("camp_sister", {
  title = "What was Sister Perpetua going to say?",
  "She's speaking for all of them, so she'll go last.",
  "She has something behind her back. I've been trying not to see it.",
  "When the other three have finished, LOOK BEHIND PERPETUA, and TALK TO her.",
})

hint "hint_his_go" {
  title = "Why is the fire still stopped?",
  where = "crossings",
  when = function()
    return the.camp_sister.finished
  end,
  solved = function()
    return the.campfire.burning
  end,
  "They've all had their turn.",
  "Priya always knew whose go it was.",
  "TALK TO PERPETUA, ask whose go it is, and then ask me. Nicely.",
}
