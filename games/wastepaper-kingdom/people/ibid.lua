-- Ibid, the librarian, always gives the answer to the question before. She will never agree to
-- let anybody in, so the trick is to ask something that gets a yes, and then ask to go through.

local YES, NO = "“Yes, please do.”", "“Certainly not.”"

-- She has been holding this one since the Thursday group came by.
local FIRST_ANSWER = "“Top of the stairs, Alan, and you have to hold the handle down.”"

local REMARKS = {
  [2] = "That's the answer to what you asked *before*. She's always one behind. It's a reference "
    .. "library.",
  [7] = "She stands by whatever she says, you know, no matter what it turns out to be in reply to.",
}

---Gives the answer that she owes, and remembers the one that this question deserves.
---@param self Entity
---@param deserved string
---@return string
local function answer_late(self, deserved)
  local given = self.owed
  self.owed = deserved
  self.questions = self.questions + 1
  local remark = not the.appendix_turnstile.released and REMARKS[self.questions]
  return remark and given .. "\n\n" .. remark or given
end

---@param deserved string
---@return fun(self: Entity): string
local function late(deserved)
  return function(self)
    return answer_late(self, deserved)
  end
end

---@param self Entity
local function ask_to_pass(self)
  if self.owed ~= YES or the.appendix_turnstile.released then
    return answer_late(self, NO)
  end
  self.owed = NO
  the.appendix_turnstile:release()
  return YES
    .. "\n\n{pause}Ibid hears it go by. She looks over her spectacles for some time, but it has "
    .. "been said, and can be cited. She presses a pedal, and the turnstile to the [north](north) "
    .. "comes free."
end

local function is_barred()
  return not the.appendix_turnstile.released
end

local HOW_LONG = "“Eleven years, with an hour for lunch.”"
local FOOTNOTE = "“A small pest that runs after asterisks and tells the truth.”"
local NEVILLE = "“Very thorough, and badly overdue.”"
local WAY_OUT = "“Appendix Z. He has had it plastered over.”"

person "ibid" {
  location = "appendix_a",
  name = "Ibid",
  words = "librarian woman spectacles cardigan",
  proper = true,
  pronoun = "she",
  saved = { owed = FIRST_ANSWER, questions = 0 },
  presence = "[Ibid](talk to Ibid), the librarian, is in the same place as before.",
  description = "A narrow woman in a grey cardigan. She is looking attentively at where you were "
    .. "standing a moment ago.",
  greeting = "“Goodbye,” says the librarian, to whoever was here last.",
  to_dog = "Ibid says nothing. Some minutes later she will say “No dogs” to a trolley.",
  idle_chance = 10,
  idle = {
    "Ibid smiles briefly, at something that was said in the spring.",
    "Ibid stamps a book, and then inks the stamp.",
    "“Bless you,” says Ibid. The dust has long since settled.",
  },

  dialogue = {
    start = {
      function()
        return story.epilogue
            and "“It will never end, you know,” says Ibid. She'll hear shortly."
          or "Ibid lays down her pen, with the air of having an answer ready."
      end,
      { "May I go through?", ask_to_pass, when = is_barred },
      { "How long have you worked here?", late(HOW_LONG) },
      { "What is that thing on the floor?", late(FOOTNOTE) },
      { "Should I keep my voice down?", late(YES) },
      { "What do you make of Neville?", late(NEVILLE) },
      { "Where does the story end?", late(WAY_OUT) },
      { "Goodbye.", late("“Mind the step.”"), to = "end" },
    },
  },

  topics = {
    ["turnstile/permission/going through/entry/stacks/ticket"] = ask_to_pass,
    ["herself/ibid/job/librarian"] = late(HOW_LONG),
    ["footnote/asterisk"] = late(FOOTNOTE),
    ["silence/sign/whispering/quiet/voice"] = late(YES),
    ["neville/narrator"] = late(NEVILLE),
    ["ending/end/door/appendix z/z/way out"] = late(WAY_OUT),
    ["library/appendices/books"] = late("“Nine hundred pages, and no plot to get in the way.”"),
    ["paper/litter/pages"] = late("“Under Fiction, Unfinished. We have had to annexe a shed.”"),
    ["dark lord/malachar/malcolm"] = late("“A natural cataloguer. We correspond.”"),
    ["clement/sword"] = late("“In the umbrella stand, with the others.”"),
    ["thursday/group/alan/moor"] = late("“East of the quay. Go gently.”"),
    ["gods/hats"] = late("“One bows. It costs nothing.”"),
    ["forms/form"] = late("“In block capitals, and in despair.”"),
  },
  no_topic = late("“We don't hold anything on that.”"),
  gifts = { flask = { late("“Not near the books. Two sugars.”"), refuse = true } },
  shown = { petition = late("“That's for the door in Z. I only do the turnstile.”") },
  no_gift = late("“Donations go in the skip.”"),
  instead = {
    kiss = late("“Well! I shall have to sit down.”"),
    attack = late("“That will be a ten pence fine.”"),
    thank = late("“Not at all.”"),
  },
}
