-- What people say to a game master, wherever their characters are. None of it changes anything.

---Declares a verb that only ever gets a reply.
---@param name string
---@param lines string[]
---@param reply Markup
local function remark(name, lines, reply)
  verb(name)(lines)
  verb(name) { run = reply }
end

local BISCUIT = "Help yourself. No, have two. I bought for five."

verb "biscuit" {
  "biscuit/biscuits",
  "have/accept biscuit/biscuits",
  "have/accept a biscuit",
  ticks = false,
  run = BISCUIT,
}

-- Neville's side of the screen. Anything nearer with the same word comes first.
extend "kingdom" {
  details = {
    ["custard creams/biscuits biscuit wafers wafer"] = {
      "They're real ones, so your character can't see them. I've done them in a fan.",
      instead = { ["take eat taste"] = BISCUIT },
    },
    ["binder/screen"] = { "That's mine. No peeking.", distant = "That's on my side of the table." },
    ["dice/die d20"] = {
      "I've a blue one that's kind and a red one that's fair. We're using the blue.",
      plural = true,
      instead = {
        ["roll throw shake take"] = {
          "Eleven. {pause}It wasn't for anything, but well done.",
          "Oh, a twenty! You notice something that you had already noticed, but superbly.",
          "That's a one. I'm going to say that it was cocked.",
        },
      },
    },
  },
}

remark(
  "roll_for",
  { "roll for [topic]", "roll initiative/perception" },
  "You don't have to. I've rolled everything in advance, to save time on the night."
)
remark(
  "check_for_traps",
  { "check/search/look for trap/traps", "check/search/look for secret door/doors/passages" },
  "There aren't any. I kept putting up little warnings, and then there didn't seem much point."
)
remark(
  "level_up",
  { "level up", "gain level/experience" },
  "We do levels at the end of the campaign. {pause}So."
)
remark(
  "bribe",
  { "bribe/tip [noun animate]", "buy [noun animate] drink" },
  "{Noun} wouldn't know what to do. Nobody here has ever been given anything."
)
remark(
  "heal",
  { "heal/cure/bandage/revive/comfort [noun animate]" },
  "That was always Priya's department. You could try talking to {them noun}."
)
remark(
  "applaud",
  { "clap/applaud/cheer", "applaud/cheer [noun]" },
  "{Actor} applaud{s}. {pause}Oh, stop it. Was it the voices?"
)
remark(
  "go_fishing",
  { "fish", "go fishing" },
  "There's a fishing game, but it's played over a weekend."
)
remark(
  "birthday",
  { "happy birthday", "say happy birthday", "say happy birthday to [noun]" },
  "It was in March. {pause}But thank you. I'll put it with the card."
)

verb "rub" { "erase/delete [noun]", "rub out [noun]" }
verb "steal" { "rob [noun]" }
verb "wait" { "stand/keep still" }
verb "status" { "character", "character sheet" }

local LOOKS = {
  human = "a human, with a sensible coat",
  elf = "an elf, and go on for some time",
  dwarf = "a dwarf, from the beard down",
}

local BEARINGS = {
  fighter = " You stand like a fighter, slightly in the way.",
  wizard = " You have a wizard's eyebrows, or will when they grow back.",
  thief = " You are also a thief, and have been looking at my watch.",
}

extend "adventurer" {
  description = function(self, viewer)
    if self ~= viewer then
      return "One of the party. I painted that one myself, and the eyes are nearly level."
    elseif not self.race then
      return "A bit vague, so far. There's a pool to the north that you could look in."
    end
    return "You are " .. LOOKS[self.race] .. "." .. (BEARINGS[self.class] or "")
  end,
}
