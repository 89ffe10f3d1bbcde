-- The inn, where Sir Aldous has installed a parrot to interrupt Old Mungo. Ship's biscuit stops
-- its beak. So do an elf's word, a fighter's lid, a wizard's nudge, a thief's hairpin and a bark.

---@param how string
---@param state string How it looks from then on.
---@return string
local function hush(how, state)
  if the.parrot.hushed then
    return "The parrot has been dealt with."
  end
  the.parrot.hushed = state
  award "hushed_parrot"
  return how
end

---@param how string
---@return string
local function cover(how)
  return hush(
    how .. " “Night night,” says the parrot, and that is that.",
    "It is under the cloth, asleep."
  )
end

---@param act Act
local function use_lid(_, act)
  if act.noun.lid then
    return hush(
      "{Actor} hold{s} the lid up to the cage. The parrot sees another parrot in it, and falls in "
        .. "love. You get the lid back, but it has lost the power of speech.",
      "It is gazing into the distance, thinking about somebody galvanised."
    )
  end
  return false
end

local function pick_cage()
  return hush(
    "The padlock drops off. The parrot steps out, climbs on to the roof of the cage, and finds "
      .. "that it was only ever impatient about that.",
    "It is sitting on top of its cage, with all the time in the world."
  )
end

---@param act Act
local function pull_cloth(_, act)
  if act.actor:has "boathook" or act.actor.race == "elf" then
    return cover("{Actor} reach{es} up and twitch{es} the cloth down over the cage.")
  end
  return "The cloth is up on the beam, a yard out of reach."
end

room "odd_inn" {
  region = "oddments",
  name = "The You All Meet",
  description = "A low, brown inn, built with eleven [corners] so that everybody can sit in a "
    .. "dark one. There is a [fire], and a [table] laid for a party of adventurers. A [cage] "
    .. "hangs from a [beam]. The quay is [north](north).",
  first = "This is how it used to begin, before I thought of the wood.",
  north = "oddments_quay",
  outside = "oddments_quay",
  smell = "Stew. It's always stew.",
  scent = "Parrot, and on the cage, metal polish. It is a bird that has never been barked at.",
  details = {
    ["corners/corner darkest inn"] = "The builder wept, but he did it.",
    ["fire/hearth stew"] = {
      "It crackles at significant moments.",
      instead = { ["eat taste"] = "It's been on since the first draft. I'd leave it." },
    },
    ["table/tankards tankard chairs party adventurers"] = "Four tankards, and four chairs pushed "
      .. "back after about a minute.",
    ["beer/ale drink pint bar landlord"] = {
      "The landlord has been polishing one glass since I left him, and it is now a marble.",
      instead = {
        ["buy drink take talk"] = "You get a foaming flagon. It's foam all the way down; I never "
          .. "said what else.",
      },
    },
    beam = "Real oak effect.",
    ["cloth/baize cover"] = {
      "Green baize, for putting the parrot to bed. It has been tossed up on the beam, right on "
        .. "the edge.",
      before = {
        ["take pull hook reach put_on"] = pull_cloth,
        nudge = function()
          return cover("The cloth slithers off the beam and over the cage.")
        end,
      },
    },
    ["cage/padlock tag lock"] = {
      "New, and padlocked, with a [cloth] on the beam above it. The tag says *To Mungo, for "
        .. "company, from a well-wisher*. There is a feeding hatch, and nothing in the dish.",
      lock = true,
      instead = {
        pick_lock = pick_cage,
        cover_up = pull_cloth,
        ["open unlock"] = "It's padlocked. Only the feeding hatch opens.",
        ["second_put_on second_put_in"] = function(_, act)
          try("give", act.noun, the.parrot)
          return true
        end,
      },
    },
    ["dish/hatch"] = "Empty. It has been reduced to chewing the bars.",
  },

  creature "parrot" {
    words = "bird polly beak",
    saved = { "hushed" },
    fixed = "It has a beak like a tin opener, and is hoping that you'll try.",
    presence = function(self)
      return self.hushed and "The [parrot] is quiet."
        or "A [parrot] shifts from foot to foot, looking hungry."
    end,
    description = function(self)
      return self.hushed
        or [[It has been taught four words, by somebody with beautiful vowels. Its beak needs
          something else to do.]]
    end,
    instead = {
      ["talk ask tell pet"] = function(self, act)
        if self.hushed then
          return self.hushed
        elseif act.actor.race == "elf" then
          return hush(
            "You ask it, in Parrot, whether it wouldn't like to know how the story goes. “Is "
              .. "*that* what I've been saying?” it says. “I was told it meant *bravo*.”",
            "It has its head on one side, and is all ears."
          )
        end
        return "“GET ON WITH IT,” says the parrot."
      end,
      ["second_give second_throw"] = function(self, act)
        if act.noun ~= the.ships_biscuit or self.hushed then
          return use_lid(self, act)
            or [[It tries a corner, and hands it back. It wants something that it can really
              work at.]]
        end
        act.noun:move(nil)
        return hush(
          "The parrot seizes the biscuit and bites. A thoughtful look comes over it. It will be "
            .. "some time.",
          "It is a sixteenth of an inch into the biscuit."
        )
      end,
      second_show = use_lid,
      cover_up = pull_cloth,
      pick_lock = pick_cage,
      nudge = "It swings on its perch. That [cloth] above it looks more precarious.",
      untie = "The cage is padlocked. A thief could do it, or you could keep that beak busy.",
      attack = "It's only doing what it was taught.",
    },
  },
  instead = {
    bark = function()
      return not the.parrot.hushed
        and hush(
          "{Actor} bark{s}. The parrot, deeply impressed, withdraws to practise it under its "
            .. "breath.",
          "It is going “wf,” very softly."
        )
    end,
  },
}

verb "cover_up" {
  "cover/hush/silence/muffle [noun]",
  "cover [noun] with [second]",
  run = "I don't think {noun} would thank you.",
}

deed "hushed_parrot" { points = 3, title = "giving a parrot something else to think about" }
